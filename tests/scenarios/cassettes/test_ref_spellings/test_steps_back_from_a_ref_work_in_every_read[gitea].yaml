interactions:
- request:
    body: '{"name":"t342a8f5-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41507/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:41507/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"Zmlyc3QK"}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"9c59e24b8393179a5d712de4f990178df5734d99","last_commit_sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","last_committer_date":"2027-01-04T21:09:17Z","last_author_date":"2027-01-04T21:09:17Z","type":"file","size":6,"encoding":"base64","content":"Zmlyc3QK","target":null,"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","download_url":"http://127.0.0.1:41507/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","html":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:17Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","sha":"8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"older","files":[{"operation":"update","path":"a.txt","content":"b2xkZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"b074d105d8760ac30715e37ec0539d9452310bab","last_commit_sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","last_committer_date":"2027-01-04T21:09:18Z","last_author_date":"2027-01-04T21:09:18Z","type":"file","size":6,"encoding":"base64","content":"b2xkZXIK","target":null,"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","download_url":"http://127.0.0.1:41507/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","html":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/6174da952bc402769bda81e16d9768eed789ea4c","sha":"6174da952bc402769bda81e16d9768eed789ea4c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2022'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"newer","files":[{"operation":"update","path":"a.txt","content":"bmV3ZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d58ed19c91e09e9cc931ac08e57009004eebcb52","last_commit_sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","last_committer_date":"2027-01-04T21:09:19Z","last_author_date":"2027-01-04T21:09:19Z","type":"file","size":6,"encoding":"base64","content":"bmV3ZXIK","target":null,"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","download_url":"http://127.0.0.1:41507/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","html":"http://127.0.0.1:41507/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"0001-01-01T00:00:00Z"}],"message":"newer\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","sha":"53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2022'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","message":"newer\n","url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da
  response:
    body:
      string: 'older

        '
    headers:
      content-disposition:
      - inline; filename="a.txt"; filename*=UTF-8''a.txt
      content-length:
      - '6'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b074d105d8760ac30715e37ec0539d9452310bab"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","message":"newer\n","url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da
  response:
    body:
      string: 'older

        '
    headers:
      content-disposition:
      - inline; filename="a.txt"; filename*=UTF-8''a.txt
      content-length:
      - '6'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b074d105d8760ac30715e37ec0539d9452310bab"'
      x-gitea-object-type:
      - file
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
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/info/refs?service=git-upload-pack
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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        003dd4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd refs/heads/main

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwNzFhMGUxYjU3ZDI1NDI0YjliNWU1ZTcyOGVj
        ZDJmNzNkM2FhMWRhMDAwMTAwMGRwYWNrZmlsZQowMGYxAVBBQ0sAAAACAAAAA5wNeJydi0sKwjAQ
        QPc5RfaCZNJ8ZkBEFx5kMpmg0NoSInh8K97At3sP3uiqNkEOlSn6IsH5nKhURlBIlXJC1ZqRlIOY
        jbs+h40swKCYo5cWWsRWkjqEQNB48gXZU5miGH6N+9rtdX6I2tubl21We+KvXvSnR1mXs4VM5ChR
        RHtwO2avy2MM/Ws261y1mw+EW0InoQJ4nDM0MDAzMVFI1CupKGHYUHKR9UYZ12F20cd1B4LnTgky
        5F4NALm8DE42eJzLz0lJLeICAAhpAiHFUgZIPCIGsE1xHthaWWSik7A0MDAwNgHnMDAwMA==
    headers:
      content-length:
      - '337'
      content-type:
      - application/x-git-upload-pack-result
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

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        003dd4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd refs/heads/main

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da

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
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzIBUEFDSwAAAAIAAAACnA14nJ2LSwrCMBBA9zlF9oJk0nxmQEQXHmQy
        maDQ2hIieHwr3sC3ew/e6Ko2QQ6VKfoiwfmcqFRGUEiVckLVmpGUg5iNuz6HjSzAoJijlxZaxFaS
        OoRA0HjyBdlTmaIYfo372u11foja25uXbVZ74q9e9KdHWZezhUzkKFFEe3A7Zq/LYwz9azbrXLWb
        D4RbQieVC3icnYxBCsIwEEX3OcXsBYlJkxgQsQsXHmMmM8VAYqWM0ONb6Q18u/fgf11E4MzWEdIU
        IgUKQhO7gdhH9oXjUFxGS8LJG/zoc15gbLUI3Ffs7yZwwZ/eZNdjmfsVTilnm2MOCQ52w2y1V1X5
        a2wer6oVG+wv5gttbzip59rIPZnlwolLy5B08m/SJWn9kzAwMDYByjAwMDA=
    headers:
      content-length:
      - '329'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","message":"newer\n","url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"2027-01-04T21:09:17Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:17Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"2027-01-04T21:09:17Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        003dd4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd refs/heads/main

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '136'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAAEnA14nJ2LSwrCMBBA9zlF9oJk0nxmQEQXHmQy
        maDQ2hIieHwr3sC3ew/e6Ko2QQ6VKfoiwfmcqFRGUEiVckLVmpGUg5iNuz6HjSzAoJijlxZaxFaS
        OoRA0HjyBdlTmaIYfo372u11foja25uXbVZ74q9e9KdHWZezhUzkKFFEe3A7Zq/LYwz9azbrXLWb
        D4RbQieVC3icnYxBCsIwEEX3OcXsBYlJkxgQsQsXHmMmM8VAYqWM0ONb6Q18u/fgf11E4MzWEdIU
        IgUKQhO7gdhH9oXjUFxGS8LJG/zoc15gbLUI3Ffs7yZwwZ/eZNdjmfsVTilnm2MOCQ52w2y1V1X5
        a2wer6oVG+wv5gttbzipoQJ4nDM0MDAzMVFI1CupKGHYUHKR9UYZ12F20cd1B4LnTgky5F4NALm8
        DE6hAnicMzQwMDMxUUjUK6koYZgT+ci7ebL4rNhC3Sc/J4j3fi32nQkAv20NglikOYeKwUKpmAbE
        O6utCpSNw/kwMDA2AfEwMDAw
    headers:
      content-length:
      - '417'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","message":"newer\n","url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&stat=true&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41507/api/swagger"}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da.diff
  response:
    body:
      string: 'diff --git a/a.txt b/a.txt

        index 9c59e24..b074d10 100644

        --- a/a.txt

        +++ b/a.txt

        @@ -1 +1 @@

        -first

        +older

        '
    headers:
      content-length:
      - '107'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd

      0032have 071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da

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
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjYBUEFDSwAAAAIAAAABnA14nJ2LSwrCMBBA9zlF9oIkaWbSASm68CCT
        yRQL/REienwr3sC3ew9eq6oWuixjRmTNIjQiCjrHOTnpmRRKREhRPJqdq67NuuTZqc+QSoAYYqYM
        CppCr1LCmLrSMfvChp/tsVV7mydRe3/zss9qL/zVq/70LNsyWJ+IHCEB2ZM7MEddptb0r9ms+tJq
        PvwMQtD+6gJJg3pFKK+wqgfJ2jPN0NTUMDAwNgFsMDAwMA==
    headers:
      content-length:
      - '205'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","message":"newer\n","url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da.diff
  response:
    body:
      string: 'diff --git a/a.txt b/a.txt

        index 9c59e24..b074d10 100644

        --- a/a.txt

        +++ b/a.txt

        @@ -1 +1 @@

        -first

        +older

        '
    headers:
      content-length:
      - '107'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '156'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        003dd4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd refs/heads/main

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41507/api/swagger"}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd HEAD symref-target:refs/heads/main

        003dd4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd refs/heads/main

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd~1&stat=false&verification=false>;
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 9c59e24b8393179a5d712de4f990178df5734d99

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwMzMBUEFDSwAAAAIAAAABNnicS8ssKi7hAgAIigIzyWgCcQv2eIR+iWpQ
        i0asjk9WHjAwMDYBvjAwMDA=
    headers:
      content-length:
      - '74'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/version
  response:
    body:
      string: '{"version":"1.25.5"}

        '
    headers:
      content-length:
      - '21'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:41507/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:41507/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:19Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","sha":"d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd","created":"2027-01-04T21:09:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1/commit/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:18Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","created":"2027-01-04T21:09:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/commits/5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","sha":"5ac1a1e8752cf4f58fb6e081491fa32b8a29b35c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=d4f0b8740af4f672abfa773b9fb0e1cb4abeb5fd%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:41507/alice/t342a8f5-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:41507/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da","url":"http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/commits/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da/status"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da:.gitea/workflows]","url":"http://127.0.0.1:41507/api/swagger"}

        '
    headers:
      content-length:
      - '131'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t342a8f5-1/git/trees/071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [071a0e1b57d25424b9b5e5e728ecd2f73d3aa1da:.github/workflows]","url":"http://127.0.0.1:41507/api/swagger"}

        '
    headers:
      content-length:
      - '132'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
version: 1
