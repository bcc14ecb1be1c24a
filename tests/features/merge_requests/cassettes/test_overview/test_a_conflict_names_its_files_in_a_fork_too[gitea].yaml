interactions:
- request:
    body: '{"name":"t86e0429-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:13:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"b25lCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","last_committer_date":"2027-01-04T19:13:59Z","last_author_date":"2027-01-04T19:13:59Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/d3c0146843d9ec7467d4468db8a3ad604f576864","sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/d3c0146843d9ec7467d4468db8a3ad604f576864","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:13:59Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:13:59Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1834'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"permission":"read"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/forks
  response:
    body:
      string: '{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/bob/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:14:01Z","updated_at":"2027-01-04T19:14:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 202
      message: Accepted
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="},{"operation":"create","path":"b.txt","content":""}],"branch":"main","new_branch":"fix"}'
    headers:
      content-length:
      - '175'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","last_committer_date":"2027-01-04T19:14:01Z","last_author_date":"2027-01-04T19:14:01Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","html_url":"http://127.0.0.1:44133/bob/t86e0429-1/src/branch/fix/a.txt","git_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:44133/bob/t86e0429-1/raw/branch/fix/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","git":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:44133/bob/t86e0429-1/src/branch/fix/a.txt"}},{"name":"b.txt","path":"b.txt","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","last_committer_date":"2027-01-04T19:14:01Z","last_author_date":"2027-01-04T19:14:01Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","html_url":"http://127.0.0.1:44133/bob/t86e0429-1/src/branch/fix/b.txt","git_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:44133/bob/t86e0429-1/raw/branch/fix/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","git":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:44133/bob/t86e0429-1/src/branch/fix/b.txt"}}],"commit":{"url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44133/bob/t86e0429-1/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/commits/d3c0146843d9ec7467d4468db8a3ad604f576864","sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/git/trees/35b26c3064d77c774adcc9cd0535826fc4278b3f","sha":"35b26c3064d77c774adcc9cd0535826fc4278b3f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"dGhlaXJzCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '109'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","last_committer_date":"2027-01-04T19:14:02Z","last_author_date":"2027-01-04T19:14:02Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:02Z"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/d3c0146843d9ec7467d4468db8a3ad604f576864","sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2027'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c.txt","content":"dGhyZWUK"}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","last_committer_date":"2027-01-04T19:14:04Z","last_author_date":"2027-01-04T19:14:04Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/c.txt","git_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/branch/main/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","git":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:44133/alice/t86e0429-1/src/branch/main/c.txt"}}],"commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/9d04a2e0155ddfe63820e2c118ed786e54a08404","sha":"9d04a2e0155ddfe63820e2c118ed786e54a08404","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2023'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"8e0255213b466237e99bd1a3854e4e0197fa5b68","message":"Change\n","url":"http://127.0.0.1:44133/bob/t86e0429-1/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68","author":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"committer":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:14:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '713'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"base":"main","head":"bob:fix","title":"Fix"}'
    headers:
      content-length:
      - '46'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/bob/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:14:01Z","updated_at":"2027-01-04T19:14:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d3c0146843d9ec7467d4468db8a3ad604f576864","due_date":null,"created_at":"2027-01-04T19:14:07Z","updated_at":"2027-01-04T19:14:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/bob/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:14:01Z","updated_at":"2027-01-04T19:14:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d3c0146843d9ec7467d4468db8a3ad604f576864","due_date":null,"created_at":"2027-01-04T19:14:07Z","updated_at":"2027-01-04T19:14:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/a.txt","contents_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=8e0255213b466237e99bd1a3854e4e0197fa5b68","raw_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/b.txt","contents_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=8e0255213b466237e99bd1a3854e4e0197fa5b68","raw_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/b.txt"}]

        '
    headers:
      content-length:
      - '862'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false&files=false&page=1&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","created":"2027-01-04T19:14:01Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68","commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/8e0255213b466237e99bd1a3854e4e0197fa5b68","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","created":"2027-01-04T19:14:01Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/d3c0146843d9ec7467d4468db8a3ad604f576864","sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"8e0255213b466237e99bd1a3854e4e0197fa5b68\"]}","created_at":"2027-01-04T19:14:08Z","updated_at":"2027-01-04T19:14:08Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1256'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8ae12816e11125977e61f1dd3b48629512b26cb7","message":"Change\n","url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:14:04Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68/status"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: '00508ae12816e11125977e61f1dd3b48629512b26cb7 HEAD symref-target:refs/heads/main

        003d8ae12816e11125977e61f1dd3b48629512b26cb7 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/info/refs?service=git-upload-pack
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

      0032want 8ae12816e11125977e61f1dd3b48629512b26cb7

      0032want 8e0255213b466237e99bd1a3854e4e0197fa5b68

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '183'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNTgBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/Auy2WzSDYgo4kG2
        ycYW7IMSweNb8QbO3wxM21RtKkCCCi6EUqpGzwiK2TnW0nHUQAJMQGaVTedmWXxVLAWp67GnWkJN
        SOqhgks9cvYxKnM28mrDstnrc8xq72+Z1qfak3z1oj895mU6W9elBAmAyB5gx+x1GlvTv2ZzG2R+
        qPkAdYVBu50NeJydy1sKwjAQheH3rCLvgkya6SQBKYq4kGlmYgu9USK4fCvuwPP2HfjrrmqRe4pR
        Y25QGFtXGiyYWq/iPKaeC0IiLd5svOtSrfgMDimil6Q5IAXBg9JH9iwEWNpAkdDwqw7rbm/TmNU+
        3jxvk9oLf3nVH895nTvrQkqQALCxJzhmjncea9W/YnMfeHmq+QBaaEF1lQ14nJWLWwrCMBAA/3OK
        /AuybTa7CYiI4kGS3a0V7IMSweNb8ATO3wxM28x8iLUnCUCozMKMRUWyKMQQU0+DYM+phsGtZbO5
        eQ0CHVLCoNmEkVhxV62phKIEOESmROjKu43L5q9L9fdPmdaX+VNd6sV+cpRlOvuOc4YMgJ0/wI7b
        6/Rszf4e3W0s88PcF/F5PhSVC3icnYzBCsIwEETv+Yq9C7K2mrgg0h48+BlrmcVAYktZwc830j9w
        TvMezPgKUMc4sXIymKkhRZGH9WezI3dJI8dWIlSDvv05rzSWPIFuH61LAV30hwM23E9zvdIhibAw
        90I7bgnN1uyOv8bh/sqetdD2Er4YZjgN4BX2cnBdsTSfwS31ZwzdE04iVTAwMDYBrzAwMDA=
    headers:
      content-length:
      - '623'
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

      0032want 8ae12816e11125977e61f1dd3b48629512b26cb7

      0032want 8e0255213b466237e99bd1a3854e4e0197fa5b68

      0032want d3c0146843d9ec7467d4468db8a3ad604f576864

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '249'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkM2MwMTQ2ODQzZDllYzc0NjdkNDQ2OGRiOGEz
        YWQ2MDRmNTc2ODY0MDAzNHNoYWxsb3cgOGUwMjU1MjEzYjQ2NjIzN2U5OWJkMWEzODU0ZTRlMDE5
        N2ZhNWI2ODAwMzRzaGFsbG93IDhhZTEyODE2ZTExMTI1OTc3ZTYxZjFkZDNiNDg2Mjk1MTJiMjZj
        YjcwMDAxMDAwZHBhY2tmaWxlCjAyN2UBUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBAA/3OK/Auy2WzS
        DYgo4kG2ycYW7IMSweNb8QbO3wxM21RtKkCCCi6EUqpGzwiK2TnW0nHUQAJMQGaVTedmWXxVLAWp
        67GnWkJNSOqhgks9cvYxKnM28mrDstnrc8xq72+Z1qfak3z1oj895mU6W9elBAmAyB5gx+x1GlvT
        v2ZzG2R+qPkAdYVBu5UNeJyVi1sKwjAQAP9zivwLsm02uwmIiOJBkt2tFeyDEsHjW/AEzt8MTNvM
        fIi1JwlAqMzCjEVFsijEEFNPg2DPqYbBrWWzuXkNAh1SwqDZhJFYcVetqYSiBDhEpkToyruNy+av
        S/X3T5nWl/lTXerFfnKUZTr7jnOGDICdP8CO2+v0bM3+Ht1tLPPD3BfxeT4UlQt4nJ2MwQrCMBBE
        7/mKvQuytpq4INIePPgZa5nFQGJLWcHPN9I/cE7zHsz4ClDHOLFyMpipIUWRh/VnsyN3SSPHViJU
        g779Oa80ljyBbh+tSwFd9IcDNtxPc73SIYmwMPdCO24Jzdbsjr/G4f7KnrXQ9hK+GGY4DaIEeJwz
        NDAwMzFRSNQrqShhmMrduP3dy+ALAatYlzn+eBB2IvbiXkOIgmSwAu376as3Ji/5v+n65w8dPPOf
        svU8bwIAi3UeaqIEeJwzNDAwMzFRSNQrqShhMJV+uj9P/Oi8pQkhuZmpjqJvNv3tNYQoSAIreDb3
        0exNF685e3drriuPunHoSU/wRABEGhx0oQJ4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3
        HCs+8LAQAMXjDoBMrwhSdEjtPdx8Pbz2ahf29BwxMDAwNgH6MDAwMA==
    headers:
      content-length:
      - '838'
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

      0032want 351be5bf6e17c59ea560546d69654115ecb2fd8d

      0032want 5626abf0f72e58d7a153368ba57db4c673c0e171

      0032want 950b81b7eee953d050aa05a641f8e056c85dd1bd

      0009done

      0000'
    headers:
      content-length:
      - '215'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNGYBUEFDSwAAAAIAAAADNXicy83MS+UCAAXoAbQ0eJzLz0vlAgAD3gFN
        N3icK8lIzSwq5gIAC4YCmhwBBjipZ4AtHIfQLm/JcpYQndowMDA2ATIwMDAw
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/bob/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:14:01Z","updated_at":"2027-01-04T19:14:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d3c0146843d9ec7467d4468db8a3ad604f576864","due_date":null,"created_at":"2027-01-04T19:14:07Z","updated_at":"2027-01-04T19:14:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false&files=false&page=1&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      content-length:
      - '0'
    method: POST
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/update?style=merge
  response:
    body:
      string: '{"message":"merge failed because of conflict","url":"http://127.0.0.1:44133/api/swagger"}

        '
    headers:
      content-length:
      - '90'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 409
      message: Conflict
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:44133/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: '00508ae12816e11125977e61f1dd3b48629512b26cb7 HEAD symref-target:refs/heads/main

        003d8ae12816e11125977e61f1dd3b48629512b26cb7 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/bob/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:14:01Z","updated_at":"2027-01-04T19:14:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d3c0146843d9ec7467d4468db8a3ad604f576864","due_date":null,"created_at":"2027-01-04T19:14:07Z","updated_at":"2027-01-04T19:14:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:44133/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"8e0255213b466237e99bd1a3854e4e0197fa5b68\"]}","created_at":"2027-01-04T19:14:08Z","updated_at":"2027-01-04T19:14:08Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1256'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/a.txt","contents_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=8e0255213b466237e99bd1a3854e4e0197fa5b68","raw_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:44133/alice/t86e0429-1/src/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/b.txt","contents_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=8e0255213b466237e99bd1a3854e4e0197fa5b68","raw_url":"http://127.0.0.1:44133/alice/t86e0429-1/raw/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68/b.txt"}]

        '
    headers:
      content-length:
      - '862'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false&files=false&page=1&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:14:04Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/8ae12816e11125977e61f1dd3b48629512b26cb7","sha":"8ae12816e11125977e61f1dd3b48629512b26cb7","created":"2027-01-04T19:14:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","sha":"8a3fe2dd247b2b4fd5f924e30f019b28c366e88c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=8e0255213b466237e99bd1a3854e4e0197fa5b68&page=2&sha=8ae12816e11125977e61f1dd3b48629512b26cb7&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44133/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44133/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:56Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:44133/alice/t86e0429-1","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:44133/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:13:59Z","updated_at":"2027-01-04T19:14:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68/status"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8ae12816e11125977e61f1dd3b48629512b26cb7","message":"Change\n","url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8ae12816e11125977e61f1dd3b48629512b26cb7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:14:04Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","created":"2027-01-04T19:14:01Z","html_url":"http://127.0.0.1:44133/alice/t86e0429-1/commit/8e0255213b466237e99bd1a3854e4e0197fa5b68","commit":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/8e0255213b466237e99bd1a3854e4e0197fa5b68","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T19:14:01Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/trees/8e0255213b466237e99bd1a3854e4e0197fa5b68","sha":"8e0255213b466237e99bd1a3854e4e0197fa5b68","created":"2027-01-04T19:14:01Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44133/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44133/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:13:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:44133/api/v1/repos/alice/t86e0429-1/git/commits/d3c0146843d9ec7467d4468db8a3ad604f576864","sha":"d3c0146843d9ec7467d4468db8a3ad604f576864","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
