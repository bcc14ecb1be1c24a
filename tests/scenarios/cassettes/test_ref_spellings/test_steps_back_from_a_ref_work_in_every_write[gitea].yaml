interactions:
- request:
    body: '{"name":"tb05b964-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb05b964-1","full_name":"alice/tb05b964-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/languages","html_url":"http://127.0.0.1:44633/alice/tb05b964-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1","link":"","ssh_url":"root@localhost:alice/tb05b964-1.git","clone_url":"http://127.0.0.1:44633/alice/tb05b964-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:33Z","updated_at":"2027-01-04T21:11:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"9c59e24b8393179a5d712de4f990178df5734d99","last_commit_sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","last_committer_date":"2027-01-04T21:11:33Z","last_author_date":"2027-01-04T21:11:33Z","type":"file","size":6,"encoding":"base64","content":"Zmlyc3QK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","download_url":"http://127.0.0.1:44633/alice/tb05b964-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","html":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:33Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","sha":"8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"b074d105d8760ac30715e37ec0539d9452310bab","last_commit_sha":"0e5398fca6717416763b181d036f8a235d46d45c","last_committer_date":"2027-01-04T21:11:34Z","last_author_date":"2027-01-04T21:11:34Z","type":"file","size":6,"encoding":"base64","content":"b2xkZXIK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","download_url":"http://127.0.0.1:44633/alice/tb05b964-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","html":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z"}],"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/6174da952bc402769bda81e16d9768eed789ea4c","sha":"6174da952bc402769bda81e16d9768eed789ea4c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d58ed19c91e09e9cc931ac08e57009004eebcb52","last_commit_sha":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","last_committer_date":"2027-01-04T21:11:36Z","last_author_date":"2027-01-04T21:11:36Z","type":"file","size":6,"encoding":"base64","content":"bmV3ZXIK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","download_url":"http://127.0.0.1:44633/alice/tb05b964-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","html":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","sha":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:36Z"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"0001-01-01T00:00:00Z"}],"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","sha":"53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb05b964-1","full_name":"alice/tb05b964-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/languages","html_url":"http://127.0.0.1:44633/alice/tb05b964-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1","link":"","ssh_url":"root@localhost:alice/tb05b964-1.git","clone_url":"http://127.0.0.1:44633/alice/tb05b964-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:33Z","updated_at":"2027-01-04T21:11:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","message":"newer\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:36Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false>;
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
    body: '{"new_branch_name":"b","old_ref_name":"0e5398fca6717416763b181d036f8a235d46d45c"}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches
  response:
    body:
      string: '{"name":"b","commit":{"id":"0e5398fca6717416763b181d036f8a235d46d45c","message":"older\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb05b964-1","full_name":"alice/tb05b964-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/languages","html_url":"http://127.0.0.1:44633/alice/tb05b964-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1","link":"","ssh_url":"root@localhost:alice/tb05b964-1.git","clone_url":"http://127.0.0.1:44633/alice/tb05b964-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:33Z","updated_at":"2027-01-04T21:11:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","sha":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","created":"2027-01-04T21:11:36Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:36Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","sha":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","created":"2027-01-04T21:11:36Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a%5E&stat=false&verification=false>;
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
    body: '{"tag_name":"t","target":"0e5398fca6717416763b181d036f8a235d46d45c"}'
    headers:
      content-length:
      - '68'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags
  response:
    body:
      string: '{"name":"t","message":"older","id":"0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"zipball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/t.zip","tarball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/t.tar.gz"}

        '
    headers:
      content-length:
      - '429'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb05b964-1","full_name":"alice/tb05b964-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/languages","html_url":"http://127.0.0.1:44633/alice/tb05b964-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1","link":"","ssh_url":"root@localhost:alice/tb05b964-1.git","clone_url":"http://127.0.0.1:44633/alice/tb05b964-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:33Z","updated_at":"2027-01-04T21:11:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/releases/tags/r
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/r
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: r","url":"http://127.0.0.1:44633/api/swagger"}

        '
    headers:
      content-length:
      - '92'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/refs/tags
  response:
    body:
      string: '[{"ref":"refs/tags/t","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/refs/tags/t","object":{"type":"commit","sha":"0e5398fca6717416763b181d036f8a235d46d45c","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c"}}]

        '
    headers:
      content-length:
      - '291'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","message":"newer\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:36Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~&stat=false&verification=false>;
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
    body: '{"tag_name":"r","body":"","name":"r","target_commitish":"0e5398fca6717416763b181d036f8a235d46d45c"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/releases
  response:
    body:
      string: '{"id":2,"tag_name":"r","target_commitish":"0e5398fca6717416763b181d036f8a235d46d45c","name":"r","body":"","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/releases/2","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/releases/tag/r","tarball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/r.tar.gz","zipball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/r.zip","upload_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/releases/2/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T21:11:39Z","published_at":"2027-01-04T21:11:39Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1148'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb05b964-1","full_name":"alice/tb05b964-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Text","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/languages","html_url":"http://127.0.0.1:44633/alice/tb05b964-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1","link":"","ssh_url":"root@localhost:alice/tb05b964-1.git","clone_url":"http://127.0.0.1:44633/alice/tb05b964-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":1,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:33Z","updated_at":"2027-01-04T21:11:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/c
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/c
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: c","url":"http://127.0.0.1:44633/api/swagger"}

        '
    headers:
      content-length:
      - '92'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","message":"newer\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:36Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:34Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","sha":"4b000ef97dc8a3c23b14304fb8b97cbd8dfbd7ca","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/commits?files=false&limit=1&page=2&sha=781c27a8f5bf91f7bb0dbf4c27c1890ef722f87a~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c?page=1&per_page=100
  response:
    body:
      string: '{"sha":"0e5398fca6717416763b181d036f8a235d46d45c","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/0e5398fca6717416763b181d036f8a235d46d45c","tree":[{"path":"a.txt","mode":"100644","type":"blob","size":6,"sha":"b074d105d8760ac30715e37ec0539d9452310bab","url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '432'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"new_branch_name":"c","old_ref_name":"0e5398fca6717416763b181d036f8a235d46d45c"}'
    headers:
      content-length:
      - '81'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches
  response:
    body:
      string: '{"name":"c","commit":{"id":"0e5398fca6717416763b181d036f8a235d46d45c","message":"older\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"files":[{"operation":"create","path":"b.txt","content":"Yg=="}],"branch":"c","message":"Add"}'
    headers:
      content-length:
      - '95'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"100663fa96d90b0951aac0ee82d3a8308cb8d1f1","last_committer_date":"2027-01-04T21:11:41Z","last_author_date":"2027-01-04T21:11:41Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/b.txt?ref=c","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/c/b.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:44633/alice/tb05b964-1/raw/branch/c/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/contents/b.txt?ref=c","git":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:44633/alice/tb05b964-1/src/branch/c/b.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/100663fa96d90b0951aac0ee82d3a8308cb8d1f1","sha":"100663fa96d90b0951aac0ee82d3a8308cb8d1f1","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/100663fa96d90b0951aac0ee82d3a8308cb8d1f1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:41Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:41Z"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"0001-01-01T00:00:00Z"}],"message":"Add\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/trees/e0400d402b9aa968264db77baa7514ed708bbf72","sha":"e0400d402b9aa968264db77baa7514ed708bbf72","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2001'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/b
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: b","url":"http://127.0.0.1:44633/api/swagger"}

        '
    headers:
      content-length:
      - '92'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/b
  response:
    body:
      string: '{"name":"b","commit":{"id":"0e5398fca6717416763b181d036f8a235d46d45c","message":"older\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/0e5398fca6717416763b181d036f8a235d46d45c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/raw/a.txt?ref=0e5398fca6717416763b181d036f8a235d46d45c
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/t
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/t
  response:
    body:
      string: '{"name":"t","message":"older","id":"0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"zipball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/t.zip","tarball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/t.tar.gz"}

        '
    headers:
      content-length:
      - '429'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/raw/a.txt?ref=0e5398fca6717416763b181d036f8a235d46d45c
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/r
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/r
  response:
    body:
      string: '{"name":"r","message":"older","id":"0e5398fca6717416763b181d036f8a235d46d45c","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/git/commits/0e5398fca6717416763b181d036f8a235d46d45c","sha":"0e5398fca6717416763b181d036f8a235d46d45c","created":"2027-01-04T21:11:34Z"},"zipball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/r.zip","tarball_url":"http://127.0.0.1:44633/alice/tb05b964-1/archive/r.tar.gz"}

        '
    headers:
      content-length:
      - '429'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/raw/a.txt?ref=0e5398fca6717416763b181d036f8a235d46d45c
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/tags/c
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: c","url":"http://127.0.0.1:44633/api/swagger"}

        '
    headers:
      content-length:
      - '92'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/branches/c
  response:
    body:
      string: '{"name":"c","commit":{"id":"100663fa96d90b0951aac0ee82d3a8308cb8d1f1","message":"Add\n","url":"http://127.0.0.1:44633/alice/tb05b964-1/commit/100663fa96d90b0951aac0ee82d3a8308cb8d1f1","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '722'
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/tb05b964-1/raw/a.txt?ref=100663fa96d90b0951aac0ee82d3a8308cb8d1f1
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
version: 1
