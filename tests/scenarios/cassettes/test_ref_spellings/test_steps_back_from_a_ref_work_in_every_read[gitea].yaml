interactions:
- request:
    body: '{"name":"t342a8f5-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44633/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:44633/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:26Z","updated_at":"2027-01-04T21:11:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"9c59e24b8393179a5d712de4f990178df5734d99","last_commit_sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","last_committer_date":"2027-01-04T21:11:26Z","last_author_date":"2027-01-04T21:11:26Z","type":"file","size":6,"encoding":"base64","content":"Zmlyc3QK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","download_url":"http://127.0.0.1:44633/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","html":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:26Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","sha":"8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"b074d105d8760ac30715e37ec0539d9452310bab","last_commit_sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","last_committer_date":"2027-01-04T21:11:27Z","last_author_date":"2027-01-04T21:11:27Z","type":"file","size":6,"encoding":"base64","content":"b2xkZXIK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","download_url":"http://127.0.0.1:44633/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","html":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/6174da952bc402769bda81e16d9768eed789ea4c","sha":"6174da952bc402769bda81e16d9768eed789ea4c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d58ed19c91e09e9cc931ac08e57009004eebcb52","last_commit_sha":"c92be30d31e691bc7ef51250500314c1dac57d73","last_committer_date":"2027-01-04T21:11:28Z","last_author_date":"2027-01-04T21:11:28Z","type":"file","size":6,"encoding":"base64","content":"bmV3ZXIK","target":null,"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","download_url":"http://127.0.0.1:44633/alice/t342a8f5-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","html":"http://127.0.0.1:44633/alice/t342a8f5-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"0001-01-01T00:00:00Z"}],"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","sha":"53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/tags/main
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c92be30d31e691bc7ef51250500314c1dac57d73","message":"newer\n","url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=72b10f22e9e146a124d5fab25e69c4f55991ce4f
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/tags/main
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c92be30d31e691bc7ef51250500314c1dac57d73","message":"newer\n","url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/raw/a.txt?ref=72b10f22e9e146a124d5fab25e69c4f55991ce4f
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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

        003dc92be30d31e691bc7ef51250500314c1dac57d73 refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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

      0032want 72b10f22e9e146a124d5fab25e69c4f55991ce4f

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3MmIxMGYyMmU5ZTE0NmExMjRkNWZhYjI1ZTY5
        YzRmNTU5OTFjZTRmMDAwMTAwMGRwYWNrZmlsZQowMGYxAVBBQ0sAAAACAAAAA5wNeJydi0EKwjAQ
        AO95xd4FyaZJNgsievAhm2SDQmtLiODzrfgD5zYDM7oqRCRfhYPLxVtHkXOVhIqxMsWkWimxii9m
        k67PATlIaBUn9LU03h8MyU9JWm42uIKcsDhBNfIa97XDdX4Uhdtblm1WOMlXL/rTY1mXMyAxWyab
        CA52x+x1eYyhf81mnat28wF6pEINoQJ4nDM0MDAzMVFI1CupKGHYUHKR9UYZ12F20cd1B4LnTgky
        5F4NALm8DE42eJzLz0lJLeICAAhpAiHJLStwNcjjJH+tV4Csf5J/AejpMDAwNgF+MDAwMA==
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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

        003dc92be30d31e691bc7ef51250500314c1dac57d73 refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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

      0032want 72b10f22e9e146a124d5fab25e69c4f55991ce4f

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzIBUEFDSwAAAAIAAAACnA14nJ2LQQrCMBAA73nF3gXJpkk2CyJ68CGb
        ZINCa0uI4POt+APnNgMzuipEJF+Fg8vFW0eRc5WEirEyxaRaKbGKL2aTrs8BOUhoFSf0tTTeHwzJ
        T0labja4gpywOEE18hr3tcN1fhSF21uWbVY4yVcv+tNjWZczIDFbJpsIDnbH7HV5jKF/zWadq3bz
        AXqkQg2VC3icnYxBCsIwEEX3OcXsBYlJkzQgogsXHmMmM8VAYksZweNb6Q18u/fgf11FYGTrCGkK
        kQIFoYndQOwj+8JxKC6jJeHkDb71Oa9wa7UI3D/YlyZwxp9eZddjmfsFTilnm5MdIxzshtlqr6ry
        19g8XlUrNthfzBdqyTidge4viKdDLbOx6qVfOPWaNPpI5jAwMDYBkzAwMDA=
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/tags/main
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c92be30d31e691bc7ef51250500314c1dac57d73","message":"newer\n","url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"2027-01-04T21:11:26Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:26Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"2027-01-04T21:11:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

        003dc92be30d31e691bc7ef51250500314c1dac57d73 refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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

      0032want 72b10f22e9e146a124d5fab25e69c4f55991ce4f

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAAEnA14nJ2LQQrCMBAA73nF3gXJpkk2CyJ68CGb
        ZINCa0uI4POt+APnNgMzuipEJF+Fg8vFW0eRc5WEirEyxaRaKbGKL2aTrs8BOUhoFSf0tTTeHwzJ
        T0labja4gpywOEE18hr3tcN1fhSF21uWbVY4yVcv+tNjWZczIDFbJpsIDnbH7HV5jKF/zWadq3bz
        AXqkQg2VC3icnYxBCsIwEEX3OcXsBYlJkzQgogsXHmMmM8VAYksZweNb6Q18u/fgf11FYGTrCGkK
        kQIFoYndQOwj+8JxKC6jJeHkDb71Oa9wa7UI3D/YlyZwxp9eZddjmfsFTilnm5MdIxzshtlqr6ry
        19g8XlUrNthfzBdqyTidoQJ4nDM0MDAzMVFI1CupKGHYUHKR9UYZ12F20cd1B4LnTgky5F4NALm8
        DE6hAnicMzQwMDMxUUjUK6koYZgT+ci7ebL4rNhC3Sc/J4j3fi32nQkAv20Ngtkw4b/9h+I8UWq+
        XlIvkN6piCMwMDA2AQUwMDAw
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/tags/main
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c92be30d31e691bc7ef51250500314c1dac57d73","message":"newer\n","url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&stat=true&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f.diff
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

      0032want c92be30d31e691bc7ef51250500314c1dac57d73

      0032have 72b10f22e9e146a124d5fab25e69c4f55991ce4f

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjYBUEFDSwAAAAIAAAABnA14nJ2LSwoCMRAF9zlF9oIkMelMg4guPEin
        5wUH5scQ0eM74g2sXRVU2wCbTkVrIRIUVa5ESs5JyU47YaQ+UspRPZlVNszN5lC8qyGA4SOJD7FP
        VUpIINZYU2L2iliNPNtj2extHBT2/pZpHWHP8tUrfnrUZbpYn5kdZ9d19uB2zF6noTX8NZsZL2zm
        A9QvQnj6+wqzM8e/C9uJAt+4Mezwze8JMDAwNgHxMDAwMA==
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/tags/main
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c92be30d31e691bc7ef51250500314c1dac57d73","message":"newer\n","url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:11:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f.diff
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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

        003dc92be30d31e691bc7ef51250500314c1dac57d73 refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
  response:
    body:
      string: '0050c92be30d31e691bc7ef51250500314c1dac57d73 HEAD symref-target:refs/heads/main

        003dc92be30d31e691bc7ef51250500314c1dac57d73 refs/heads/main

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/alice/t342a8f5-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 2, head_branch: , base_branch: ]","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/version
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&page=1&limit=50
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&page=1&limit=50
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:44633/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:26Z","updated_at":"2027-01-04T21:11:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&page=1&limit=50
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:44633/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:26Z","updated_at":"2027-01-04T21:11:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [72b10f22e9e146a124d5fab25e69c4f55991ce4f:.github/workflows]","url":"http://127.0.0.1:44633/api/swagger"}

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
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [72b10f22e9e146a124d5fab25e69c4f55991ce4f:.gitea/workflows]","url":"http://127.0.0.1:44633/api/swagger"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/c92be30d31e691bc7ef51250500314c1dac57d73","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/c92be30d31e691bc7ef51250500314c1dac57d73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:28Z"},"message":"newer\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/c92be30d31e691bc7ef51250500314c1dac57d73","sha":"c92be30d31e691bc7ef51250500314c1dac57d73","created":"2027-01-04T21:11:28Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1/commit/72b10f22e9e146a124d5fab25e69c4f55991ce4f","commit":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:11:27Z"},"message":"older\n","tree":{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","created":"2027-01-04T21:11:27Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/commits/b5a5fd1314dcf9c40158438afbf052c1981c2a1e","sha":"b5a5fd1314dcf9c40158438afbf052c1981c2a1e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits?files=false&limit=1&page=2&sha=c92be30d31e691bc7ef51250500314c1dac57d73%5E&stat=false&verification=false>;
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/actions/runs?head_sha=72b10f22e9e146a124d5fab25e69c4f55991ce4f&page=1&limit=50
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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"72b10f22e9e146a124d5fab25e69c4f55991ce4f","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44633/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44633/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:11:25Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t342a8f5-1","full_name":"alice/t342a8f5-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/languages","html_url":"http://127.0.0.1:44633/alice/t342a8f5-1","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1","link":"","ssh_url":"root@localhost:alice/t342a8f5-1.git","clone_url":"http://127.0.0.1:44633/alice/t342a8f5-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:11:26Z","updated_at":"2027-01-04T21:11:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f","url":"http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/commits/72b10f22e9e146a124d5fab25e69c4f55991ce4f/status"}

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
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [72b10f22e9e146a124d5fab25e69c4f55991ce4f:.github/workflows]","url":"http://127.0.0.1:44633/api/swagger"}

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
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44633/api/v1/repos/alice/t342a8f5-1/git/trees/72b10f22e9e146a124d5fab25e69c4f55991ce4f%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [72b10f22e9e146a124d5fab25e69c4f55991ce4f:.gitea/workflows]","url":"http://127.0.0.1:44633/api/swagger"}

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
version: 1
