interactions:
- request:
    body: '{"name":"t958d371-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"README","content":"SGVsbG8K"}],"branch":"main"}'
    headers:
      content-length:
      - '114'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/contents
  response:
    body:
      string: '{"files":[{"name":"README","path":"README","sha":"e965047ad7c57865823c7d992b1d046ea66edf78","last_commit_sha":"55509869475691a9cd5688e41a5047e27c14edfc","last_committer_date":"2027-01-04T18:50:37Z","last_author_date":"2027-01-04T18:50:37Z","type":"file","size":6,"encoding":"base64","content":"SGVsbG8K","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/contents/README?ref=main","html_url":"http://127.0.0.1:37043/alice/t958d371-1/src/branch/main/README","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/blobs/e965047ad7c57865823c7d992b1d046ea66edf78","download_url":"http://127.0.0.1:37043/alice/t958d371-1/raw/branch/main/README","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/contents/README?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/blobs/e965047ad7c57865823c7d992b1d046ea66edf78","html":"http://127.0.0.1:37043/alice/t958d371-1/src/branch/main/README"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/55509869475691a9cd5688e41a5047e27c14edfc","sha":"55509869475691a9cd5688e41a5047e27c14edfc","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t958d371-1/commit/55509869475691a9cd5688e41a5047e27c14edfc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/1afc38724d2b89264c7b3826d40b0655a95cfab4","sha":"1afc38724d2b89264c7b3826d40b0655a95cfab4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1841'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"has_issues":false,"has_pull_requests":false,"has_actions":false}'
    headers:
      content-length:
      - '66'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/pulls?state=open&page=1&limit=1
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/issues?state=open&type=issues&page=1&limit=1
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/HEAD?page=1&per_page=100
  response:
    body:
      string: '{"sha":"55509869475691a9cd5688e41a5047e27c14edfc","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/55509869475691a9cd5688e41a5047e27c14edfc","tree":[{"path":"README","mode":"100644","type":"blob","size":6,"sha":"e965047ad7c57865823c7d992b1d046ea66edf78","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/blobs/e965047ad7c57865823c7d992b1d046ea66edf78"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '433'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits?stat=false&verification=false&files=false&page=1&limit=5
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/55509869475691a9cd5688e41a5047e27c14edfc","sha":"55509869475691a9cd5688e41a5047e27c14edfc","created":"2027-01-04T18:50:37Z","html_url":"http://127.0.0.1:37043/alice/t958d371-1/commit/55509869475691a9cd5688e41a5047e27c14edfc","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/55509869475691a9cd5688e41a5047e27c14edfc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/55509869475691a9cd5688e41a5047e27c14edfc","sha":"55509869475691a9cd5688e41a5047e27c14edfc","created":"2027-01-04T18:50:37Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '2013'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/main/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"55509869475691a9cd5688e41a5047e27c14edfc","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/55509869475691a9cd5688e41a5047e27c14edfc","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/55509869475691a9cd5688e41a5047e27c14edfc/status"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/raw/README?ref=HEAD
  response:
    body:
      string: 'Hello

        '
    headers:
      content-disposition:
      - inline; filename="README"; filename*=UTF-8''README
      content-length:
      - '6'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"e965047ad7c57865823c7d992b1d046ea66edf78"'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/55509869475691a9cd5688e41a5047e27c14edfc","sha":"55509869475691a9cd5688e41a5047e27c14edfc","created":"2027-01-04T18:50:37Z","html_url":"http://127.0.0.1:37043/alice/t958d371-1/commit/55509869475691a9cd5688e41a5047e27c14edfc","commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/commits/55509869475691a9cd5688e41a5047e27c14edfc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:50:37Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/55509869475691a9cd5688e41a5047e27c14edfc","sha":"55509869475691a9cd5688e41a5047e27c14edfc","created":"2027-01-04T18:50:37Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/actions/runs?head_sha=55509869475691a9cd5688e41a5047e27c14edfc&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/55509869475691a9cd5688e41a5047e27c14edfc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"55509869475691a9cd5688e41a5047e27c14edfc","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/55509869475691a9cd5688e41a5047e27c14edfc","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/commits/55509869475691a9cd5688e41a5047e27c14edfc/status"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/55509869475691a9cd5688e41a5047e27c14edfc%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [55509869475691a9cd5688e41a5047e27c14edfc:.gitea/workflows]","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/git/trees/55509869475691a9cd5688e41a5047e27c14edfc%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [55509869475691a9cd5688e41a5047e27c14edfc:.github/workflows]","url":"http://127.0.0.1:37043/api/swagger"}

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
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/actions/runs?page=1&limit=23
  response:
    body:
      string: '{"message":"user should be the owner of the repo","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '94'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 403
      message: Forbidden
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"message":"user should have specific read permission or be a repo
        admin or a site admin","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '134'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 403
      message: Forbidden
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t958d371-1","full_name":"alice/t958d371-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1/languages","html_url":"http://127.0.0.1:37043/alice/t958d371-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t958d371-1","link":"","ssh_url":"root@localhost:alice/t958d371-1.git","clone_url":"http://127.0.0.1:37043/alice/t958d371-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:50:37Z","updated_at":"2027-01-04T18:50:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":true,"has_pull_requests":false,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":false,"allow_squash_merge":false,"allow_fast_forward_only_merge":false,"allow_rebase_update":false,"allow_manual_merge":true,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
