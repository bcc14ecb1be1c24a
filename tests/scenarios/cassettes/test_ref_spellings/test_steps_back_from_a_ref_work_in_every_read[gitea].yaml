interactions:
- request:
    body: '{"name":"t342a8f5-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:37043/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:29Z","updated_at":"2027-01-04T18:51:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"9c59e24b8393179a5d712de4f990178df5734d99","last_commit_sha":"240b79aa98f18a2b8698727a486561df52ab3731","last_committer_date":"2027-01-04T18:51:29Z","last_author_date":"2027-01-04T18:51:29Z","type":"file","size":6,"encoding":"base64","content":"Zmlyc3QK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","download_url":"http://127.0.0.1:37043/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","html":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/240b79aa98f18a2b8698727a486561df52ab3731","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:29Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","sha":"8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"b074d105d8760ac30715e37ec0539d9452310bab","last_commit_sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","last_committer_date":"2027-01-04T18:51:32Z","last_author_date":"2027-01-04T18:51:32Z","type":"file","size":6,"encoding":"base64","content":"b2xkZXIK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","download_url":"http://127.0.0.1:37043/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","html":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6174da952bc402769bda81e16d9768eed789ea4c","sha":"6174da952bc402769bda81e16d9768eed789ea4c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d58ed19c91e09e9cc931ac08e57009004eebcb52","last_commit_sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","last_committer_date":"2027-01-04T18:51:34Z","last_author_date":"2027-01-04T18:51:34Z","type":"file","size":6,"encoding":"base64","content":"bmV3ZXIK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","download_url":"http://127.0.0.1:37043/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","html":"http://127.0.0.1:37043/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"0001-01-01T00:00:00Z"}],"message":"newer\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","sha":"53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"28da166cc42c1f08b4ff6b307d326324694c69e8","message":"newer\n","url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:51:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"28da166cc42c1f08b4ff6b307d326324694c69e8","message":"newer\n","url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:51:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d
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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

        003d28da166cc42c1f08b4ff6b307d326324694c69e8 refs/heads/main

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/info/refs?service=git-upload-pack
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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

      0032want 6c79b693b8e03e31c112d6e3c194b4e0a510fd5d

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2Yzc5YjY5M2I4ZTAzZTMxYzExMmQ2ZTNjMTk0
        YjRlMGE1MTBmZDVkMDAwMTAwMGRwYWNrZmlsZQowMGYyAVBBQ0sAAAACAAAAA5wNeJydjEEKwjAQ
        Rfc5RfaCZKZpZgZEdOFBJskUhdaWEMHjW/EGvt178H9vZj4BxaoyYi4xICXJVRkMUhVKbFaJxTQW
        t2mzZ/cYQyZRFZ6AFTMnYULSyGlMUKcRNQ80gNNXv6/NX+dHMX9767LN5k/61Yv99FjW5eyBRALv
        P+gPYcftdXn0bn+N3TpXa+4DAKhBPqECeJwzNDAwMzFRSNQrqShh2FBykfVGGddhdtHHdQeC504J
        MuReDQC5vAxONnicy89JSS3iAgAIaQIhR8Fr8ICBUjbv8edQvrjbmY7edDAwMDYB0DAwMDA=
    headers:
      content-length:
      - '338'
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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

        003d28da166cc42c1f08b4ff6b307d326324694c69e8 refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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

      0032want 6c79b693b8e03e31c112d6e3c194b4e0a510fd5d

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzMBUEFDSwAAAAIAAAACnA14nJ2MQQrCMBBF9zlF9oJkpmlmBkR04UEm
        yRSF1pYQweNb8Qa+3Xvwf29mPgHFqjJiLjEgJclVGQxSFUpsVonFNBa3abNn9xhDJlEVnoAVMydh
        QtLIaUxQpxE1DzSA01e/r81f50cxf3vrss3mT/rVi/30WNbl7IFEAu8/6A9hx+11efRuf43dOldr
        7gMAqEE+lQt4nJ2MQQrCMBBF9znF7AWJSZMmIKILFx5jJjPFQGJLGcHjW+kNfLv34H9dRSCxdYQ0
        hUiBgtDEbiD2kX3hOBSX0ZLw6A2+9TmvcGu1CNw/2JcmcMafXmXXY5n7BU5jzjalmDIc7IbZaq+q
        8tfYPF5VKzbYX8wXbrQ4r44LRFZTgOjQN2l1AffB27xeTmYwMDA2AQ4wMDAw
    headers:
      content-length:
      - '330'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"28da166cc42c1f08b4ff6b307d326324694c69e8","message":"newer\n","url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:51:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"2027-01-04T18:51:29Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/240b79aa98f18a2b8698727a486561df52ab3731","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:29Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"2027-01-04T18:51:29Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

        003d28da166cc42c1f08b4ff6b307d326324694c69e8 refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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

      0032want 6c79b693b8e03e31c112d6e3c194b4e0a510fd5d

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGIBUEFDSwAAAAIAAAAEnA14nJ2MQQrCMBBF9zlF9oJkpmlmBkR04UEm
        yRSF1pYQweNb8Qa+3Xvwf29mPgHFqjJiLjEgJclVGQxSFUpsVonFNBa3abNn9xhDJlEVnoAVMydh
        QtLIaUxQpxE1DzSA01e/r81f50cxf3vrss3mT/rVi/30WNbl7IFEAu8/6A9hx+11efRuf43dOldr
        7gMAqEE+lQt4nJ2MQQrCMBBF9znF7AWJSZMmIKILFx5jJjPFQGJLGcHjW+kNfLv34H9dRSCxdYQ0
        hUiBgtDEbiD2kX3hOBSX0ZLw6A2+9TmvcGu1CNw/2JcmcMafXmXXY5n7BU5jzjalmDIc7IbZaq+q
        8tfYPF5VKzbYX8wXbrQ4r6ECeJwzNDAwMzFRSNQrqShh2FBykfVGGddhdtHHdQeC504JMuReDQC5
        vAxOoQJ4nDM0MDAzMVFI1CupKGGYE/nIu3my+KzYQt0nPyeI934t9p0JAL9tDYJMXF08/yEDbxc4
        F97SXTQjRysgMDAwNgHmMDAwMA==
    headers:
      content-length:
      - '418'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"28da166cc42c1f08b4ff6b307d326324694c69e8","message":"newer\n","url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:51:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&stat=true&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 28da166cc42c1f08b4ff6b307d326324694c69e8

      0032have 6c79b693b8e03e31c112d6e3c194b4e0a510fd5d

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjUBUEFDSwAAAAIAAAABnA14nJ2LSwoCMQxA9z1F94Kktk0bENGFB0nT
        DA7Mj1LR4zviDXy79+D1pmqjLzIURNYiQgOiIACXBJKZNNaAMQVxaDZuunSLkqgg+ZIVvHonzp0q
        qhdHoQQFjg6GGqvhZ3+szd6mUdTe3zxvk9ozf/WqPz3KOl+sS0SQM1KwB9gxe53H3vWv2Sz60mY+
        zsVCcBKRvgb/YnSzm+ADe/ohQakoP5IwMDA2AdQwMDAw
    headers:
      content-length:
      - '204'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"28da166cc42c1f08b4ff6b307d326324694c69e8","message":"newer\n","url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:51:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d.diff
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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

        003d28da166cc42c1f08b4ff6b307d326324694c69e8 refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/240b79aa98f18a2b8698727a486561df52ab3731/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '005028da166cc42c1f08b4ff6b307d326324694c69e8 HEAD symref-target:refs/heads/main

        003d28da166cc42c1f08b4ff6b307d326324694c69e8 refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/alice/t342a8f5-1.git/git-upload-pack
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/version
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:37043/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:29Z","updated_at":"2027-01-04T18:51:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:37043/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:29Z","updated_at":"2027-01-04T18:51:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/28da166cc42c1f08b4ff6b307d326324694c69e8","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/28da166cc42c1f08b4ff6b307d326324694c69e8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:34Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/28da166cc42c1f08b4ff6b307d326324694c69e8","sha":"28da166cc42c1f08b4ff6b307d326324694c69e8","created":"2027-01-04T18:51:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1/commit/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:51:32Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","created":"2027-01-04T18:51:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/commits/240b79aa98f18a2b8698727a486561df52ab3731","sha":"240b79aa98f18a2b8698727a486561df52ab3731","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=28da166cc42c1f08b4ff6b307d326324694c69e8%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=6c79b693b8e03e31c112d6e3c194b4e0a510fd5d&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:37043/alice/t342a8f5-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:37043/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:29Z","updated_at":"2027-01-04T18:51:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d","url":"http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/commits/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d/status"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [6c79b693b8e03e31c112d6e3c194b4e0a510fd5d:.gitea/workflows]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t342a8f5-1/git/trees/6c79b693b8e03e31c112d6e3c194b4e0a510fd5d%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [6c79b693b8e03e31c112d6e3c194b4e0a510fd5d:.github/workflows]","url":"http://127.0.0.1:37043/api/swagger"}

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
