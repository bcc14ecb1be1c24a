interactions:
- request:
    body: '{"name":"t378d5fe-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/user/repos
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37129/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37129/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:30:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t378d5fe-1","full_name":"alice/t378d5fe-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/languages","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1","url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1","link":"","ssh_url":"root@localhost:alice/t378d5fe-1.git","clone_url":"http://127.0.0.1:37129/alice/t378d5fe-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:30:45Z","updated_at":"2027-01-02T13:30:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"PDA+CjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K"}],"branch":"main"}'
    headers:
      content-length:
      - '221'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"ebd343a1b05557e4c89dc6fcbe0561ea316f3a39","last_commit_sha":"f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","last_committer_date":"2027-01-02T13:30:45Z","last_author_date":"2027-01-02T13:30:45Z","type":"file","size":90,"encoding":"base64","content":"PDA+CjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/ebd343a1b05557e4c89dc6fcbe0561ea316f3a39","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/ebd343a1b05557e4c89dc6fcbe0561ea316f3a39","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","sha":"f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:45Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/1b2467a0c5766384c6614dd5a2ddd0841b379ab5","sha":"1b2467a0c5766384c6614dd5a2ddd0841b379ab5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1919'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","message":"Initial
        commit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:45Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a
  response:
    body:
      string: '<0>

        <1>

        <2>

        <3>

        <4>

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"ebd343a1b05557e4c89dc6fcbe0561ea316f3a39"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdCjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"ebd343a1b05557e4c89dc6fcbe0561ea316f3a39"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"aa0d7fbdcb3aa5863b5d319f15d049757759d03b","last_commit_sha":"ec54a0f47c6a35af049e5cc3f54ec8b849489252","last_committer_date":"2027-01-02T13:30:46Z","last_author_date":"2027-01-02T13:30:46Z","type":"file","size":90,"encoding":"base64","content":"WzBdCjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/aa0d7fbdcb3aa5863b5d319f15d049757759d03b","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/aa0d7fbdcb3aa5863b5d319f15d049757759d03b","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ec54a0f47c6a35af049e5cc3f54ec8b849489252","sha":"ec54a0f47c6a35af049e5cc3f54ec8b849489252","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ec54a0f47c6a35af049e5cc3f54ec8b849489252","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:46Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:46Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","sha":"f163d16d4a3ea79bd59864cf7bfcd49e97b9f11a","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/0a22684336714913b3076f8ab41561adf2f60463","sha":"0a22684336714913b3076f8ab41561adf2f60463","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ec54a0f47c6a35af049e5cc3f54ec8b849489252","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ec54a0f47c6a35af049e5cc3f54ec8b849489252","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:46Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=ec54a0f47c6a35af049e5cc3f54ec8b849489252
  response:
    body:
      string: '[0]

        <1>

        <2>

        <3>

        <4>

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"aa0d7fbdcb3aa5863b5d319f15d049757759d03b"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"aa0d7fbdcb3aa5863b5d319f15d049757759d03b"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"b3f6f05157f46bf11b7a1b5d1bdc8ad89923fe41","last_commit_sha":"8ac7925e49dd0246815c08011915a7b18b291f91","last_committer_date":"2027-01-02T13:30:47Z","last_author_date":"2027-01-02T13:30:47Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/b3f6f05157f46bf11b7a1b5d1bdc8ad89923fe41","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/b3f6f05157f46bf11b7a1b5d1bdc8ad89923fe41","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/8ac7925e49dd0246815c08011915a7b18b291f91","sha":"8ac7925e49dd0246815c08011915a7b18b291f91","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/8ac7925e49dd0246815c08011915a7b18b291f91","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:47Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:47Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ec54a0f47c6a35af049e5cc3f54ec8b849489252","sha":"ec54a0f47c6a35af049e5cc3f54ec8b849489252","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/3ea7c0d4a6a3ceb06edae37c0924c146a5269c92","sha":"3ea7c0d4a6a3ceb06edae37c0924c146a5269c92","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8ac7925e49dd0246815c08011915a7b18b291f91","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/8ac7925e49dd0246815c08011915a7b18b291f91","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:47Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=8ac7925e49dd0246815c08011915a7b18b291f91
  response:
    body:
      string: '[0]

        [1]

        <2>

        <3>

        <4>

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b3f6f05157f46bf11b7a1b5d1bdc8ad89923fe41"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"b3f6f05157f46bf11b7a1b5d1bdc8ad89923fe41"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"e838505ccaa33c89716b8caa6fa9172a054035e0","last_commit_sha":"fab22cd554ceb0337414cc251718bcdc6591e3ed","last_committer_date":"2027-01-02T13:30:47Z","last_author_date":"2027-01-02T13:30:47Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/e838505ccaa33c89716b8caa6fa9172a054035e0","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/e838505ccaa33c89716b8caa6fa9172a054035e0","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/fab22cd554ceb0337414cc251718bcdc6591e3ed","sha":"fab22cd554ceb0337414cc251718bcdc6591e3ed","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/fab22cd554ceb0337414cc251718bcdc6591e3ed","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:47Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:47Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/8ac7925e49dd0246815c08011915a7b18b291f91","sha":"8ac7925e49dd0246815c08011915a7b18b291f91","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/f297c6306e8b63d52c55889385eae900ec5d989c","sha":"f297c6306e8b63d52c55889385eae900ec5d989c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"fab22cd554ceb0337414cc251718bcdc6591e3ed","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/fab22cd554ceb0337414cc251718bcdc6591e3ed","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:47Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=fab22cd554ceb0337414cc251718bcdc6591e3ed
  response:
    body:
      string: '[0]

        [1]

        [2]

        <3>

        <4>

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"e838505ccaa33c89716b8caa6fa9172a054035e0"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"e838505ccaa33c89716b8caa6fa9172a054035e0"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"a8fecfea85f9dd0661e258d511d3d2afd36bcbe4","last_commit_sha":"ff1e354a4a50100769bfe84254e52e9b17faff62","last_committer_date":"2027-01-02T13:30:48Z","last_author_date":"2027-01-02T13:30:48Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/a8fecfea85f9dd0661e258d511d3d2afd36bcbe4","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/a8fecfea85f9dd0661e258d511d3d2afd36bcbe4","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ff1e354a4a50100769bfe84254e52e9b17faff62","sha":"ff1e354a4a50100769bfe84254e52e9b17faff62","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ff1e354a4a50100769bfe84254e52e9b17faff62","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:48Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/fab22cd554ceb0337414cc251718bcdc6591e3ed","sha":"fab22cd554ceb0337414cc251718bcdc6591e3ed","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/f1f78c5168f45c4ed8bba6de7a10bb9f266f55e1","sha":"f1f78c5168f45c4ed8bba6de7a10bb9f266f55e1","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ff1e354a4a50100769bfe84254e52e9b17faff62","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ff1e354a4a50100769bfe84254e52e9b17faff62","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:48Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=ff1e354a4a50100769bfe84254e52e9b17faff62
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        <4>

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a8fecfea85f9dd0661e258d511d3d2afd36bcbe4"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"a8fecfea85f9dd0661e258d511d3d2afd36bcbe4"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"f258751e0b765697f465d30099ce64850f4c613c","last_commit_sha":"623de8cf773be900364f0b7f2d4ba805d6b654f8","last_committer_date":"2027-01-02T13:30:48Z","last_author_date":"2027-01-02T13:30:48Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/f258751e0b765697f465d30099ce64850f4c613c","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/f258751e0b765697f465d30099ce64850f4c613c","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/623de8cf773be900364f0b7f2d4ba805d6b654f8","sha":"623de8cf773be900364f0b7f2d4ba805d6b654f8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/623de8cf773be900364f0b7f2d4ba805d6b654f8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:48Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ff1e354a4a50100769bfe84254e52e9b17faff62","sha":"ff1e354a4a50100769bfe84254e52e9b17faff62","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/8a1b755237c54619fed981ebf7f4a0287a31430b","sha":"8a1b755237c54619fed981ebf7f4a0287a31430b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"623de8cf773be900364f0b7f2d4ba805d6b654f8","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/623de8cf773be900364f0b7f2d4ba805d6b654f8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:48Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=623de8cf773be900364f0b7f2d4ba805d6b654f8
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        <5>

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f258751e0b765697f465d30099ce64850f4c613c"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"f258751e0b765697f465d30099ce64850f4c613c"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"9145eea861a67bf089fd762763926314f791261e","last_commit_sha":"0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","last_committer_date":"2027-01-02T13:30:49Z","last_author_date":"2027-01-02T13:30:49Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/9145eea861a67bf089fd762763926314f791261e","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/9145eea861a67bf089fd762763926314f791261e","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","sha":"0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:49Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/623de8cf773be900364f0b7f2d4ba805d6b654f8","sha":"623de8cf773be900364f0b7f2d4ba805d6b654f8","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/fd5f697b1ccbceec87a2335a370b77e4b08311e1","sha":"fd5f697b1ccbceec87a2335a370b77e4b08311e1","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:49Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=0f6ecc09b2e00ee19e07509baa58e8b6df1257cf
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        <6>

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"9145eea861a67bf089fd762763926314f791261e"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"9145eea861a67bf089fd762763926314f791261e"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2a193e7230d595d3a6946c268153ed81699ec953","last_commit_sha":"545c7c1dab401ef4c725c87825a4c5ef16402597","last_committer_date":"2027-01-02T13:30:49Z","last_author_date":"2027-01-02T13:30:49Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/2a193e7230d595d3a6946c268153ed81699ec953","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/2a193e7230d595d3a6946c268153ed81699ec953","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/545c7c1dab401ef4c725c87825a4c5ef16402597","sha":"545c7c1dab401ef4c725c87825a4c5ef16402597","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/545c7c1dab401ef4c725c87825a4c5ef16402597","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:49Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","sha":"0f6ecc09b2e00ee19e07509baa58e8b6df1257cf","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/38b51500aa2c18c3b255ab02bcf943798b6451e7","sha":"38b51500aa2c18c3b255ab02bcf943798b6451e7","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"545c7c1dab401ef4c725c87825a4c5ef16402597","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/545c7c1dab401ef4c725c87825a4c5ef16402597","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:49Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=545c7c1dab401ef4c725c87825a4c5ef16402597
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        <7>

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"2a193e7230d595d3a6946c268153ed81699ec953"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"2a193e7230d595d3a6946c268153ed81699ec953"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"344e58ae8c48059297c2e4496db7a6efe0b7a62b","last_commit_sha":"d54f3af24ff4e4bda1208ac6f7896525953fba3d","last_committer_date":"2027-01-02T13:30:50Z","last_author_date":"2027-01-02T13:30:50Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/344e58ae8c48059297c2e4496db7a6efe0b7a62b","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/344e58ae8c48059297c2e4496db7a6efe0b7a62b","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/d54f3af24ff4e4bda1208ac6f7896525953fba3d","sha":"d54f3af24ff4e4bda1208ac6f7896525953fba3d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/d54f3af24ff4e4bda1208ac6f7896525953fba3d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:50Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/545c7c1dab401ef4c725c87825a4c5ef16402597","sha":"545c7c1dab401ef4c725c87825a4c5ef16402597","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/7635b03e131f4528d20a006ee5e1f6fc3f4a6bed","sha":"7635b03e131f4528d20a006ee5e1f6fc3f4a6bed","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d54f3af24ff4e4bda1208ac6f7896525953fba3d","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/d54f3af24ff4e4bda1208ac6f7896525953fba3d","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=d54f3af24ff4e4bda1208ac6f7896525953fba3d
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        <8>

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"344e58ae8c48059297c2e4496db7a6efe0b7a62b"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"344e58ae8c48059297c2e4496db7a6efe0b7a62b"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"b7531109abc7424474267695701cdb4b406afaf1","last_commit_sha":"1041a289e3729200961421a3d4d77f5e5f45ca87","last_committer_date":"2027-01-02T13:30:50Z","last_author_date":"2027-01-02T13:30:50Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/b7531109abc7424474267695701cdb4b406afaf1","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/b7531109abc7424474267695701cdb4b406afaf1","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/1041a289e3729200961421a3d4d77f5e5f45ca87","sha":"1041a289e3729200961421a3d4d77f5e5f45ca87","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/1041a289e3729200961421a3d4d77f5e5f45ca87","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:50Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/d54f3af24ff4e4bda1208ac6f7896525953fba3d","sha":"d54f3af24ff4e4bda1208ac6f7896525953fba3d","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/56b2bf0bb708000857aaed1b241d80cc5f0e2635","sha":"56b2bf0bb708000857aaed1b241d80cc5f0e2635","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1041a289e3729200961421a3d4d77f5e5f45ca87","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/1041a289e3729200961421a3d4d77f5e5f45ca87","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=1041a289e3729200961421a3d4d77f5e5f45ca87
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        <9>

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b7531109abc7424474267695701cdb4b406afaf1"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldCjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"b7531109abc7424474267695701cdb4b406afaf1"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"fcbcd8739f0c6204fef300f3eda026077cff5ec3","last_commit_sha":"4dc3d1da0e768c51d195bb8f840984479650df6b","last_committer_date":"2027-01-02T13:30:51Z","last_author_date":"2027-01-02T13:30:51Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldCjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/fcbcd8739f0c6204fef300f3eda026077cff5ec3","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/fcbcd8739f0c6204fef300f3eda026077cff5ec3","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/4dc3d1da0e768c51d195bb8f840984479650df6b","sha":"4dc3d1da0e768c51d195bb8f840984479650df6b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/4dc3d1da0e768c51d195bb8f840984479650df6b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/1041a289e3729200961421a3d4d77f5e5f45ca87","sha":"1041a289e3729200961421a3d4d77f5e5f45ca87","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/b13ee9bd6570a4d381500e42848b48e93941c7c4","sha":"b13ee9bd6570a4d381500e42848b48e93941c7c4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"4dc3d1da0e768c51d195bb8f840984479650df6b","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/4dc3d1da0e768c51d195bb8f840984479650df6b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=4dc3d1da0e768c51d195bb8f840984479650df6b
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        <10>

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"fcbcd8739f0c6204fef300f3eda026077cff5ec3"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"fcbcd8739f0c6204fef300f3eda026077cff5ec3"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"cbef2dd511a67ec1f82261813e2599ffb80e3916","last_commit_sha":"ff83256f4bc084da9b0e88d5d92f6588b5965cce","last_committer_date":"2027-01-02T13:30:51Z","last_author_date":"2027-01-02T13:30:51Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/cbef2dd511a67ec1f82261813e2599ffb80e3916","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/cbef2dd511a67ec1f82261813e2599ffb80e3916","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ff83256f4bc084da9b0e88d5d92f6588b5965cce","sha":"ff83256f4bc084da9b0e88d5d92f6588b5965cce","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ff83256f4bc084da9b0e88d5d92f6588b5965cce","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/4dc3d1da0e768c51d195bb8f840984479650df6b","sha":"4dc3d1da0e768c51d195bb8f840984479650df6b","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/a669115875f568ea9cb8ec3ab7638d8a502b5a05","sha":"a669115875f568ea9cb8ec3ab7638d8a502b5a05","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ff83256f4bc084da9b0e88d5d92f6588b5965cce","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/ff83256f4bc084da9b0e88d5d92f6588b5965cce","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=ff83256f4bc084da9b0e88d5d92f6588b5965cce
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        <11>

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"cbef2dd511a67ec1f82261813e2599ffb80e3916"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"cbef2dd511a67ec1f82261813e2599ffb80e3916"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"9dcbe66aacd73faf2d274044fb31aa713fbdb6a6","last_commit_sha":"7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","last_committer_date":"2027-01-02T13:30:51Z","last_author_date":"2027-01-02T13:30:51Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/9dcbe66aacd73faf2d274044fb31aa713fbdb6a6","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/9dcbe66aacd73faf2d274044fb31aa713fbdb6a6","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","sha":"7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:51Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/ff83256f4bc084da9b0e88d5d92f6588b5965cce","sha":"ff83256f4bc084da9b0e88d5d92f6588b5965cce","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/3d1d7e512abdcca03d54e0f4ca79645826d939b7","sha":"3d1d7e512abdcca03d54e0f4ca79645826d939b7","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:51Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=7e0d88e68aa60c0d6ae49eb3ead261d580f52eba
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        <12>

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"9dcbe66aacd73faf2d274044fb31aa713fbdb6a6"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdCjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"9dcbe66aacd73faf2d274044fb31aa713fbdb6a6"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"647b3ebed2851c4dee2a026fb1774632dad4a2d6","last_commit_sha":"48393df56fc51d80dec47d4a8ac40da098c5c07b","last_committer_date":"2027-01-02T13:30:52Z","last_author_date":"2027-01-02T13:30:52Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdCjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/647b3ebed2851c4dee2a026fb1774632dad4a2d6","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/647b3ebed2851c4dee2a026fb1774632dad4a2d6","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/48393df56fc51d80dec47d4a8ac40da098c5c07b","sha":"48393df56fc51d80dec47d4a8ac40da098c5c07b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/48393df56fc51d80dec47d4a8ac40da098c5c07b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:52Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:52Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","sha":"7e0d88e68aa60c0d6ae49eb3ead261d580f52eba","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/6a9a7beca04360db68620a86641001306baa3bce","sha":"6a9a7beca04360db68620a86641001306baa3bce","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"48393df56fc51d80dec47d4a8ac40da098c5c07b","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/48393df56fc51d80dec47d4a8ac40da098c5c07b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:52Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=48393df56fc51d80dec47d4a8ac40da098c5c07b
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        <13>

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"647b3ebed2851c4dee2a026fb1774632dad4a2d6"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"647b3ebed2851c4dee2a026fb1774632dad4a2d6"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"1a0d86aeeaab32be2c94d2abc43d751a9213b330","last_commit_sha":"f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","last_committer_date":"2027-01-02T13:30:52Z","last_author_date":"2027-01-02T13:30:52Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/1a0d86aeeaab32be2c94d2abc43d751a9213b330","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/1a0d86aeeaab32be2c94d2abc43d751a9213b330","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","sha":"f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:52Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:52Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/48393df56fc51d80dec47d4a8ac40da098c5c07b","sha":"48393df56fc51d80dec47d4a8ac40da098c5c07b","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/2e9064395f729b83afda6a07d27ca3d8c9f226c9","sha":"2e9064395f729b83afda6a07d27ca3d8c9f226c9","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:52Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=f8db0e0c0eb9dcf4d3fad42435a808ff98a19751
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        <14>

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"1a0d86aeeaab32be2c94d2abc43d751a9213b330"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"1a0d86aeeaab32be2c94d2abc43d751a9213b330"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"d46c16c90c062f0e399317374b516ee40825d57e","last_commit_sha":"3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","last_committer_date":"2027-01-02T13:30:53Z","last_author_date":"2027-01-02T13:30:53Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/d46c16c90c062f0e399317374b516ee40825d57e","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/d46c16c90c062f0e399317374b516ee40825d57e","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","sha":"3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:53Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","sha":"f8db0e0c0eb9dcf4d3fad42435a808ff98a19751","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/598579308863ee6aa71d0fc27dea80b68e320007","sha":"598579308863ee6aa71d0fc27dea80b68e320007","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:53Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=3f242f7970b46ed0bf8bc42afa32ac54ba4e9207
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        <15>

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"d46c16c90c062f0e399317374b516ee40825d57e"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdCjwxNj4KPDE3Pgo8MTg+CjwxOT4K","sha":"d46c16c90c062f0e399317374b516ee40825d57e"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"5e5b8e6900196301916d91d87e90fa2d68770ffe","last_commit_sha":"75f6c26d34998db2149a6be035ce6da1068b6670","last_committer_date":"2027-01-02T13:30:53Z","last_author_date":"2027-01-02T13:30:53Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdCjwxNj4KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/5e5b8e6900196301916d91d87e90fa2d68770ffe","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/5e5b8e6900196301916d91d87e90fa2d68770ffe","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/75f6c26d34998db2149a6be035ce6da1068b6670","sha":"75f6c26d34998db2149a6be035ce6da1068b6670","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/75f6c26d34998db2149a6be035ce6da1068b6670","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:53Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","sha":"3f242f7970b46ed0bf8bc42afa32ac54ba4e9207","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/7f0ec96651fde101c37a8949de1fe453241f4d42","sha":"7f0ec96651fde101c37a8949de1fe453241f4d42","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"75f6c26d34998db2149a6be035ce6da1068b6670","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/75f6c26d34998db2149a6be035ce6da1068b6670","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:53Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=75f6c26d34998db2149a6be035ce6da1068b6670
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        [15]

        <16>

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"5e5b8e6900196301916d91d87e90fa2d68770ffe"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KPDE3Pgo8MTg+CjwxOT4K","sha":"5e5b8e6900196301916d91d87e90fa2d68770ffe"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"11e610dcf166539cd1fef534742eb658219b8152","last_commit_sha":"a3dda75e90aef45879a51ee71904477efe6dc3d5","last_committer_date":"2027-01-02T13:30:54Z","last_author_date":"2027-01-02T13:30:54Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KPDE3Pgo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/11e610dcf166539cd1fef534742eb658219b8152","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/11e610dcf166539cd1fef534742eb658219b8152","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/a3dda75e90aef45879a51ee71904477efe6dc3d5","sha":"a3dda75e90aef45879a51ee71904477efe6dc3d5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/a3dda75e90aef45879a51ee71904477efe6dc3d5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:54Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/75f6c26d34998db2149a6be035ce6da1068b6670","sha":"75f6c26d34998db2149a6be035ce6da1068b6670","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/5b048c30e5aa72ef889e5d967c515060a5bf5cb7","sha":"5b048c30e5aa72ef889e5d967c515060a5bf5cb7","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"a3dda75e90aef45879a51ee71904477efe6dc3d5","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/a3dda75e90aef45879a51ee71904477efe6dc3d5","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:54Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=a3dda75e90aef45879a51ee71904477efe6dc3d5
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        [15]

        [16]

        <17>

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"11e610dcf166539cd1fef534742eb658219b8152"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQo8MTg+CjwxOT4K","sha":"11e610dcf166539cd1fef534742eb658219b8152"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"59bf852e92c4e0884f3beb293f3ca11b579065df","last_commit_sha":"e466ce34dff23650f9590785d71751120616e545","last_committer_date":"2027-01-02T13:30:54Z","last_author_date":"2027-01-02T13:30:54Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQo8MTg+CjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/59bf852e92c4e0884f3beb293f3ca11b579065df","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/59bf852e92c4e0884f3beb293f3ca11b579065df","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/e466ce34dff23650f9590785d71751120616e545","sha":"e466ce34dff23650f9590785d71751120616e545","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/e466ce34dff23650f9590785d71751120616e545","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:54Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/a3dda75e90aef45879a51ee71904477efe6dc3d5","sha":"a3dda75e90aef45879a51ee71904477efe6dc3d5","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/5198f480ffb5e0850e6609c2353723ac96cf492f","sha":"5198f480ffb5e0850e6609c2353723ac96cf492f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"e466ce34dff23650f9590785d71751120616e545","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/e466ce34dff23650f9590785d71751120616e545","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:54Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=e466ce34dff23650f9590785d71751120616e545
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        [15]

        [16]

        [17]

        <18>

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"59bf852e92c4e0884f3beb293f3ca11b579065df"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdCjwxOT4K","sha":"59bf852e92c4e0884f3beb293f3ca11b579065df"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"24ff2f24baa5af08c4da146476e668f60232cf79","last_commit_sha":"6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","last_committer_date":"2027-01-02T13:30:55Z","last_author_date":"2027-01-02T13:30:55Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdCjwxOT4K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/24ff2f24baa5af08c4da146476e668f60232cf79","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/24ff2f24baa5af08c4da146476e668f60232cf79","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","sha":"6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:55Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/e466ce34dff23650f9590785d71751120616e545","sha":"e466ce34dff23650f9590785d71751120616e545","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/2bf703ebea4440515ac3a480853bfe807cd2e4de","sha":"2bf703ebea4440515ac3a480853bfe807cd2e4de","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","message":"Edit\n","url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-02T13:30:55Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '726'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=6f5a10fd2dffea5b247f46e4cf65b3951f74c46a
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        [15]

        [16]

        [17]

        [18]

        <19>

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"24ff2f24baa5af08c4da146476e668f60232cf79"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"a","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdClsxOV0K","sha":"24ff2f24baa5af08c4da146476e668f60232cf79"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '260'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"7f4777568c8f228322167c30728a2bc147a0944f","last_commit_sha":"cf3974adbd42679a91896d8b2ed5b44568f67c6e","last_committer_date":"2027-01-02T13:30:55Z","last_author_date":"2027-01-02T13:30:55Z","type":"file","size":90,"encoding":"base64","content":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdClsxOV0K","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/7f4777568c8f228322167c30728a2bc147a0944f","download_url":"http://127.0.0.1:37129/alice/t378d5fe-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/blobs/7f4777568c8f228322167c30728a2bc147a0944f","html":"http://127.0.0.1:37129/alice/t378d5fe-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/cf3974adbd42679a91896d8b2ed5b44568f67c6e","sha":"cf3974adbd42679a91896d8b2ed5b44568f67c6e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/t378d5fe-1/commit/cf3974adbd42679a91896d8b2ed5b44568f67c6e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:30:55Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/commits/6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","sha":"6f5a10fd2dffea5b247f46e4cf65b3951f74c46a","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/git/trees/ce6ba1236bf0257e85fe23fbef84985960af1c7e","sha":"ce6ba1236bf0257e85fe23fbef84985960af1c7e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37129/api/v1/repos/alice/t378d5fe-1/raw/a?ref=main
  response:
    body:
      string: '[0]

        [1]

        [2]

        [3]

        [4]

        [5]

        [6]

        [7]

        [8]

        [9]

        [10]

        [11]

        [12]

        [13]

        [14]

        [15]

        [16]

        [17]

        [18]

        [19]

        '
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"7f4777568c8f228322167c30728a2bc147a0944f"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
