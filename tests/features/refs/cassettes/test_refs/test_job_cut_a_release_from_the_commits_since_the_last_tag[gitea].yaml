interactions:
- request:
    body: '{"name":"t99551fd-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:41349/alice/t99551fd-1","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:41349/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:56:16Z","updated_at":"2027-01-04T18:56:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"MQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","last_committer_date":"2027-01-04T18:56:16Z","last_author_date":"2027-01-04T18:56:16Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/a?ref=main","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/a","git_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:41349/alice/t99551fd-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/a?ref=main","git":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/commit/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:16Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1802'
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
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:41349/alice/t99551fd-1","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:41349/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:56:16Z","updated_at":"2027-01-04T18:56:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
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
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"2027-01-04T18:56:16Z","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/commit/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:16Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/trees/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"2027-01-04T18:56:16Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1.0","target":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e"}'
    headers:
      content-length:
      - '71'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/tags
  response:
    body:
      string: '{"name":"v1.0","message":"Initial commit","id":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"2027-01-04T18:56:16Z"},"zipball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.0.zip","tarball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.0.tar.gz"}

        '
    headers:
      content-length:
      - '447'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Add export","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"main"}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"556eec301511e1f9e642f8a5e448fc2132580677","last_committer_date":"2027-01-04T18:56:17Z","last_author_date":"2027-01-04T18:56:17Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/b?ref=main","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/b","git_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:41349/alice/t99551fd-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/b?ref=main","git":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/b"}}],"commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/556eec301511e1f9e642f8a5e448fc2132580677","sha":"556eec301511e1f9e642f8a5e448fc2132580677","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/commit/556eec301511e1f9e642f8a5e448fc2132580677","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:17Z"},"parents":[{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"0001-01-01T00:00:00Z"}],"message":"Add
        export\n","tree":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/trees/5e62cad80e1084c9c1e6b6977e6a275ee57a239e","sha":"5e62cad80e1084c9c1e6b6977e6a275ee57a239e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1995'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Fix import","files":[{"operation":"create","path":"c","content":"Yw=="}],"branch":"main"}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"c","path":"c","sha":"3410062ba67c5ed59b854387a8bc0ec012479368","last_commit_sha":"fd2adb12f5087478a79a92295111542661d2eea6","last_committer_date":"2027-01-04T18:56:18Z","last_author_date":"2027-01-04T18:56:18Z","type":"file","size":1,"encoding":"base64","content":"Yw==","target":null,"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/c?ref=main","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/c","git_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","download_url":"http://127.0.0.1:41349/alice/t99551fd-1/raw/branch/main/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/contents/c?ref=main","git":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","html":"http://127.0.0.1:41349/alice/t99551fd-1/src/branch/main/c"}}],"commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/fd2adb12f5087478a79a92295111542661d2eea6","sha":"fd2adb12f5087478a79a92295111542661d2eea6","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/commit/fd2adb12f5087478a79a92295111542661d2eea6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:18Z"},"parents":[{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/556eec301511e1f9e642f8a5e448fc2132580677","sha":"556eec301511e1f9e642f8a5e448fc2132580677","created":"0001-01-01T00:00:00Z"}],"message":"Fix
        import\n","tree":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/trees/d95f8825b750654c6978e65fb2fcfa1be2d0e2eb","sha":"d95f8825b750654c6978e65fb2fcfa1be2d0e2eb","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1995'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41349/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: '0050fd2adb12f5087478a79a92295111542661d2eea6 HEAD symref-target:refs/heads/main

        003c964c8c1be3f244a4acef2bca3ade9b93988f3d3e refs/tags/v1.0

        0000'
    headers:
      content-length:
      - '144'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41349/alice/t99551fd-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want fd2adb12f5087478a79a92295111542661d2eea6

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '133'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41349/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxY2EBUEFDSwAAAAIAAAADkQ54nJ2NwQoCIRRF936F+yDU8ekTImpR/6HO
        lYRsBjGYz2+iP+jszoHLHR2Qc6DCbCh5Uo5sdsEzHJVkSi5RJ5hZwSCJNXa8hiRyQJ6UJq2hS4Cz
        pnAkWMslGz0ZYuW8F/E9HkuX12fNkLcttvUJeYpfveCnx7y0s9Q+BMW8/8qD2hF7bXUM/DUW97rJ
        2talD/EBkY5DbJEOeJydjUsKwjAURedZReaC5NckD0TswIW8vNxiwdoSInT5VtyBZ3YOXG5vgB4Q
        nXDNBtbkICQWsURKCZFdGoAhsfMEtXHDq2uKQbLYAj+5EDiwYHJF2HMFFfKU8+Srh+J3f6xNj89Z
        oO87L9sT+sJfveGnZ1mXq7aJyOR8XOqTOVBHXebe8ddYjbVq7NvauvoAS9FEo5ULeJydjEEKAjEM
        AO99Re6CZKFpGxDRgwefkW2zWGhdWSL4fCv7A48zMGObKhTNiEhUJlFdgvfEUYacQ0hY2M+kBSMt
        Tt72WDe4tpoVbh/pr6Zwkh9edMdjXvsZpsiMKXEMcBhrdMP2aqZ/xe7+rFalwX5xXyASOC4Ub/PU
        ZHrQ81Tgl3DUmu6xXNBtMDAwNgFDMDAwMA==
    headers:
      content-length:
      - '481'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/commits/fd2adb12f5087478a79a92295111542661d2eea6/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41349/api/swagger"}

        '
    headers:
      content-length:
      - '170'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/commits/556eec301511e1f9e642f8a5e448fc2132580677/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41349/api/swagger"}

        '
    headers:
      content-length:
      - '170'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41349/api/swagger"}

        '
    headers:
      content-length:
      - '81'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 964c8c1be3f244a4acef2bca3ade9b93988f3d3e

      0032want fd2adb12f5087478a79a92295111542661d2eea6

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '199'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41349/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmZDJhZGIxMmY1MDg3NDc4YTc5YTkyMjk1MTEx
        NTQyNjYxZDJlZWE2MDAzNHNoYWxsb3cgOTY0YzhjMWJlM2YyNDRhNGFjZWYyYmNhM2FkZTliOTM5
        ODhmM2QzZTAwMDEwMDBkcGFja2ZpbGUKMDFiNgFQQUNLAAAAAgAAAASRDnicnY3BCgIhFEX3foX7
        INTx6RMialH/oc6VhGwGMZjPb6I/6OzOgcsdHZBzoMJsKHlSjmx2wTMclWRKLlEnmFnBIIk1dryG
        JHJAnpQmraFLgLOmcCRYyyUbPRli5bwX8T0eS5fXZ82Qty229Ql5il+94KfHvLSz1D4Exbz/yoPa
        EXttdQz8NRb3usna1qUP8QGRjkNslQt4nJ2MQQoCMQwA731F7oJkoWkbENGDB5+RbbNYaF1ZIvh8
        K/sDjzMwY5sqFM2ISFQmUV2C98RRhpxDSFjYz6QFIy1O3vZYN7i2mhVuH+mvpnCSH150x2Ne+xmm
        yIwpcQxwGGt0w/Zqpn/F7v6sVqXBfnFfIBI4LqcFeJwzNDAwMzFRSGQIW8Yqs2iDNsv7SVdFeeZ9
        Y3Cw2XjPECKZxJB84/YVHuUQvRK2yOViXTyPhfuWe0AlkxlMBNi0l9XEXZ3d6ty+Yg/fASH3yRkA
        +YAeNq0BeJwzNDAwMzFRSGQIW8Yqs2iDNsv7SVdFeeZ9Y3Cw2XgPAH/RCmXmxqU3aH8q5nnvFZmL
        mSLtEkaXMDAwNgGAMDAwMA==
    headers:
      content-length:
      - '586'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want fd2adb12f5087478a79a92295111542661d2eea6

      0032have 56a6051ca2b02b04ef92d5150c9ef600403cb1de

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '208'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41349/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmZDJhZGIxMmY1MDg3NDc4YTc5YTkyMjk1MTEx
        NTQyNjYxZDJlZWE2MDAwMTAwMGRwYWNrZmlsZQowMTI5AVBBQ0sAAAACAAAABJEOeJydjcEKAiEU
        Rfd+hfsg1PHpEyJqUf+hzpWEbAYxmM9voj/o7M6Byx0dkHOgwmwoeVKObHbBMxyVZEouUSeYWcEg
        iTV2vIYkckCelCatoUuAs6ZwJFjLJRs9GWLlvBfxPR5Ll9dnzZC3Lbb1CXmKX73gp8e8tLPUPgTF
        vP/Kg9oRe211DPw1Fve6ydrWpQ/xAZGOQ2ynBXicMzQwMDMxUUhkCFvGKrNogzbL+0lXRXnmfWNw
        sNl4zxAimcSQfOP2FR7lEL0StsjlYl08j4X7lntAJZMZTATYtJfVxF2d3ercvmIP3wEh98kZAPmA
        HjYxeJxLAgAAYwBjMXicSwYAAGQAZGTsMvRafiHAp15TLGoQAOSFlUkwMDA2AZQwMDAw
    headers:
      content-length:
      - '393'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:41349/alice/t99551fd-1","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:41349/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:56:16Z","updated_at":"2027-01-04T18:56:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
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
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/tags/v1.1
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1.1","url":"http://127.0.0.1:41349/api/swagger"}

        '
    headers:
      content-length:
      - '95'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases/tags/v1.1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41349/api/swagger"}

        '
    headers:
      content-length:
      - '81'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/refs/tags
  response:
    body:
      string: '[{"ref":"refs/tags/v1.0","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/refs/tags/v1.0","object":{"type":"commit","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e"}}]

        '
    headers:
      content-length:
      - '297'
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
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/fd2adb12f5087478a79a92295111542661d2eea6","sha":"fd2adb12f5087478a79a92295111542661d2eea6","created":"2027-01-04T18:56:18Z","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/commit/fd2adb12f5087478a79a92295111542661d2eea6","commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/fd2adb12f5087478a79a92295111542661d2eea6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:56:18Z"},"message":"Fix
        import\n","tree":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/trees/fd2adb12f5087478a79a92295111542661d2eea6","sha":"fd2adb12f5087478a79a92295111542661d2eea6","created":"2027-01-04T18:56:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/556eec301511e1f9e642f8a5e448fc2132580677","sha":"556eec301511e1f9e642f8a5e448fc2132580677","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1.1","body":"- Add export\n- Fix import","name":"v1.1","target_commitish":"fd2adb12f5087478a79a92295111542661d2eea6"}'
    headers:
      content-length:
      - '131'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases
  response:
    body:
      string: '{"id":2,"tag_name":"v1.1","target_commitish":"fd2adb12f5087478a79a92295111542661d2eea6","name":"v1.1","body":"-
        Add export\n- Fix import","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases/2","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/releases/tag/v1.1","tarball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.tar.gz","zipball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.zip","upload_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases/2/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T18:56:20Z","published_at":"2027-01-04T18:56:20Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1189'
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
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases
  response:
    body:
      string: '[{"id":2,"tag_name":"v1.1","target_commitish":"fd2adb12f5087478a79a92295111542661d2eea6","name":"v1.1","body":"-
        Add export\n- Fix import","url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases/2","html_url":"http://127.0.0.1:41349/alice/t99551fd-1/releases/tag/v1.1","tarball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.tar.gz","zipball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.zip","upload_url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/releases/2/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T18:56:20Z","published_at":"2027-01-04T18:56:20Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41349/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41349/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:56:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}]

        '
    headers:
      content-length:
      - '1191'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/tags
  response:
    body:
      string: '[{"name":"v1.1","message":"Fix import","id":"fd2adb12f5087478a79a92295111542661d2eea6","commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/fd2adb12f5087478a79a92295111542661d2eea6","sha":"fd2adb12f5087478a79a92295111542661d2eea6","created":"2027-01-04T18:56:18Z"},"zipball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.zip","tarball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.1.tar.gz"},{"name":"v1.0","message":"Initial
        commit","id":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","commit":{"url":"http://127.0.0.1:41349/api/v1/repos/alice/t99551fd-1/git/commits/964c8c1be3f244a4acef2bca3ade9b93988f3d3e","sha":"964c8c1be3f244a4acef2bca3ade9b93988f3d3e","created":"2027-01-04T18:56:16Z"},"zipball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.0.zip","tarball_url":"http://127.0.0.1:41349/alice/t99551fd-1/archive/v1.0.tar.gz"}]

        '
    headers:
      content-length:
      - '892'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
