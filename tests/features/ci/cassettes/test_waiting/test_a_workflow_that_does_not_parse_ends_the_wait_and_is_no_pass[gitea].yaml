interactions:
- request:
    body: '{"name":"t024bd1d-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/lint.yml","content":"b246IHB1c2gKam9iczogWwo="}],"branch":"main"}'
    headers:
      content-length:
      - '149'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/contents
  response:
    body:
      string: '{"files":[{"name":"lint.yml","path":".gitea/workflows/lint.yml","sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","last_commit_sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","last_committer_date":"2027-01-04T21:09:43Z","last_author_date":"2027-01-04T21:09:43Z","type":"file","size":17,"encoding":"base64","content":"b246IHB1c2gKam9iczogWwo=","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/contents/.gitea/workflows/lint.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/src/branch/main/.gitea/workflows/lint.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","download_url":"http://127.0.0.1:41207/alice/t024bd1d-1/raw/branch/main/.gitea/workflows/lint.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/contents/.gitea/workflows/lint.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","html":"http://127.0.0.1:41207/alice/t024bd1d-1/src/branch/main/.gitea/workflows/lint.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/commit/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/c414b763b150703475f555193ff64637352c220a","sha":"c414b763b150703475f555193ff64637352c220a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1974'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/version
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/commit/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?head_sha=4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","total_count":0,"statuses":null,"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/commit/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?head_sha=4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","total_count":0,"statuses":null,"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/commit/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?head_sha=4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","total_count":0,"statuses":null,"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1/commit/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:43Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","created":"2027-01-04T21:09:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?head_sha=4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","total_count":0,"statuses":null,"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-1","full_name":"alice/t024bd1d-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1","link":"","ssh_url":"root@localhost:alice/t024bd1d-1.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/commits/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/trees/31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","tree":[{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-1/raw/.gitea/workflows/lint.yml?ref=4d317cf0afad1891d0c2fdad59cbd85ef1a5dfa1
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t024bd1d-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"},{"operation":"create","path":".gitea/workflows/lint.yml","content":"b246IHB1c2gKam9iczogWwo="}],"branch":"main"}'
    headers:
      content-length:
      - '358'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","last_committer_date":"2027-01-04T21:09:45Z","last_author_date":"2027-01-04T21:09:45Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:41207/alice/t024bd1d-2/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:41207/alice/t024bd1d-2/src/branch/main/.gitea/workflows/ci.yml"}},{"name":"lint.yml","path":".gitea/workflows/lint.yml","sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","last_commit_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","last_committer_date":"2027-01-04T21:09:45Z","last_author_date":"2027-01-04T21:09:45Z","type":"file","size":17,"encoding":"base64","content":"b246IHB1c2gKam9iczogWwo=","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/contents/.gitea/workflows/lint.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/src/branch/main/.gitea/workflows/lint.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","download_url":"http://127.0.0.1:41207/alice/t024bd1d-2/raw/branch/main/.gitea/workflows/lint.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/contents/.gitea/workflows/lint.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","html":"http://127.0.0.1:41207/alice/t024bd1d-2/src/branch/main/.gitea/workflows/lint.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/commit/4afbb1c9c83687d155e5190ea270dfb1447ac58e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/aa64b2c3e7319b2a5b5758469b5f0e0fe16aff0d","sha":"aa64b2c3e7319b2a5b5758469b5f0e0fe16aff0d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","created":"2027-01-04T21:09:45Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/commit/4afbb1c9c83687d155e5190ea270dfb1447ac58e","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","created":"2027-01-04T21:09:45Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs?head_sha=4afbb1c9c83687d155e5190ea270dfb1447ac58e&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":5,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:48Z","completed_at":"2027-01-04T21:09:48Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t024bd1d-2/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/statuses/4afbb1c9c83687d155e5190ea270dfb1447ac58e","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:09:48Z","updated_at":"2027-01-04T21:09:48Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e/status"}

        '
    headers:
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":7,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/jobs/7","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/actions/runs/1/jobs/0","run_id":5,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","head_branch":"main","status":"completed","conclusion":"success","runner_id":5,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:48Z","started_at":"2027-01-04T21:09:48Z","completed_at":"2027-01-04T21:09:48Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4afbb1c9c83687d155e5190ea270dfb1447ac58e:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"1ba5a380663e5d66f980e81ed2386f2ecd3779dd","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/1ba5a380663e5d66f980e81ed2386f2ecd3779dd","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"},{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '656'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/raw/.gitea/workflows/lint.yml?ref=4afbb1c9c83687d155e5190ea270dfb1447ac58e
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/raw/.gitea/workflows/ci.yml?ref=4afbb1c9c83687d155e5190ea270dfb1447ac58e
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '105'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"c15daa604289a6a51834464664eb9bde1b6c33cb"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","created":"2027-01-04T21:09:45Z","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/commit/4afbb1c9c83687d155e5190ea270dfb1447ac58e","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:45Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","created":"2027-01-04T21:09:45Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs?head_sha=4afbb1c9c83687d155e5190ea270dfb1447ac58e&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":5,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:48Z","completed_at":"2027-01-04T21:09:48Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t024bd1d-2/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/statuses/4afbb1c9c83687d155e5190ea270dfb1447ac58e","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:09:48Z","updated_at":"2027-01-04T21:09:48Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t024bd1d-2","full_name":"alice/t024bd1d-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/languages","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2","link":"","ssh_url":"root@localhost:alice/t024bd1d-2.git","clone_url":"http://127.0.0.1:41207/alice/t024bd1d-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:45Z","updated_at":"2027-01-04T21:09:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/commits/4afbb1c9c83687d155e5190ea270dfb1447ac58e/status"}

        '
    headers:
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":7,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/jobs/7","html_url":"http://127.0.0.1:41207/alice/t024bd1d-2/actions/runs/1/jobs/0","run_id":5,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/actions/runs/5","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"4afbb1c9c83687d155e5190ea270dfb1447ac58e","head_branch":"main","status":"completed","conclusion":"success","runner_id":5,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:48Z","started_at":"2027-01-04T21:09:48Z","completed_at":"2027-01-04T21:09:48Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4afbb1c9c83687d155e5190ea270dfb1447ac58e:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/4afbb1c9c83687d155e5190ea270dfb1447ac58e%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"1ba5a380663e5d66f980e81ed2386f2ecd3779dd","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/trees/1ba5a380663e5d66f980e81ed2386f2ecd3779dd","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"},{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '656'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/raw/.gitea/workflows/ci.yml?ref=4afbb1c9c83687d155e5190ea270dfb1447ac58e
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '105'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"c15daa604289a6a51834464664eb9bde1b6c33cb"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t024bd1d-2/raw/.gitea/workflows/lint.yml?ref=4afbb1c9c83687d155e5190ea270dfb1447ac58e
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
