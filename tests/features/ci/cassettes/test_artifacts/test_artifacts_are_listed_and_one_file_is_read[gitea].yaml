interactions:
- request:
    body: '{"name":"t04775d4-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQogIGRvY3M6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGRvY3N9XQo="}],"branch":"main"}'
    headers:
      content-length:
      - '347'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"b1bfbf919cf08a89395b16d582b3892353088c82","last_commit_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","last_committer_date":"2027-01-04T21:09:14Z","last_author_date":"2027-01-04T21:09:14Z","type":"file","size":167,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQogIGRvY3M6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGRvY3N9XQo=","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/blobs/b1bfbf919cf08a89395b16d582b3892353088c82","download_url":"http://127.0.0.1:41207/alice/t04775d4-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/blobs/b1bfbf919cf08a89395b16d582b3892353088c82","html":"http://127.0.0.1:41207/alice/t04775d4-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe","sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/commit/eb49062af362c627d6d4278cd2707858dc4ff7fe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:14Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/trees/f86af5e602800dbc9620e232175382fed961db98","sha":"f86af5e602800dbc9620e232175382fed961db98","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe","sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","created":"2027-01-04T21:09:14Z","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/commit/eb49062af362c627d6d4278cd2707858dc4ff7fe","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:14Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/trees/eb49062af362c627d6d4278cd2707858dc4ff7fe","sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","created":"2027-01-04T21:09:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?head_sha=eb49062af362c627d6d4278cd2707858dc4ff7fe&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","total_count":2,"statuses":[{"id":3,"status":"success","target_url":"/alice/t04775d4-1/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/statuses/eb49062af362c627d6d4278cd2707858dc4ff7fe","context":"CI
        / build (push)","creator":null,"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z"},{"id":4,"status":"success","target_url":"/alice/t04775d4-1/actions/runs/1/jobs/1","description":"Successful
        in 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/statuses/eb49062af362c627d6d4278cd2707858dc4ff7fe","context":"CI
        / docs (push)","creator":null,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:17Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/commits/eb49062af362c627d6d4278cd2707858dc4ff7fe/status"}

        '
    headers:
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/trees/eb49062af362c627d6d4278cd2707858dc4ff7fe%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [eb49062af362c627d6d4278cd2707858dc4ff7fe:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/trees/eb49062af362c627d6d4278cd2707858dc4ff7fe%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"d20c3a9455061c712aaaf3271f4513916ca30be9","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/trees/d20c3a9455061c712aaaf3271f4513916ca30be9","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":167,"sha":"b1bfbf919cf08a89395b16d582b3892353088c82","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/git/blobs/b1bfbf919cf08a89395b16d582b3892353088c82"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '435'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/raw/.gitea/workflows/ci.yml?ref=eb49062af362c627d6d4278cd2707858dc4ff7fe
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  build:\n    runs-on:
        scripted\n    steps: [{run: make build}]\n  docs:\n    runs-on: scripted\n
        \   steps: [{run: make docs}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '167'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b1bfbf919cf08a89395b16d582b3892353088c82"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&amp;expires=1799100558">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&expires=1799100558
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&expires=1799100558
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&amp;expires=1799100558">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&expires=1799100558
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=owqDkp3B_SCACsM4USJftfh_4m3KPrb5BbR3eZH6xj0=&expires=1799100558
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&amp;expires=1799100559">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&amp;expires=1799100559">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&amp;expires=1799100559">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&amp;expires=1799100559">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=FgWJILxKiG6PXL32sYmEU3-SA-eF9aWypZNvl4IgNyY=&expires=1799100559
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip/raw?sig=Qo57WB88OF4YfzqBpXzd9iI4pGdo8Hgy896wDKFru8c=&amp;expires=1799100559">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=docs.zip; filename*=UTF-8''docs.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip/raw?sig=Qo57WB88OF4YfzqBpXzd9iI4pGdo8Hgy896wDKFru8c=&expires=1799100559
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip/raw?sig=Qo57WB88OF4YfzqBpXzd9iI4pGdo8Hgy896wDKFru8c=&expires=1799100559
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC7oW48BQAAAAMAAAAKAAAAaW5kZXguaHRtbLMpsAMAUEsBAhQDFAAAAAgA
        AAAhALuhbjwFAAAAAwAAAAoAAAAAAAAAAAAAAIABAAAAAGluZGV4Lmh0bWxQSwUGAAAAAAEAAQA4
        AAAALQAAAAAA
    headers:
      content-disposition:
      - attachment; filename=docs.zip; filename*=UTF-8''docs.zip
      content-length:
      - '123'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&amp;expires=1799100560">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&expires=1799100560
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&expires=1799100560
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip
  response:
    body:
      string: '<a href="http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&amp;expires=1799100560">Found</a>.


        '
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '175'
      content-type:
      - text/html; charset=utf-8
      location:
      - http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&expires=1799100560
    http_version: HTTP/1.1
    status:
      code: 302
      message: Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip/raw?sig=aUj8kAA3QYB9BOe_7kRiCEYwYNhuV8dfUwcehyLRWtc=&expires=1799100560
  response:
    body:
      string: !!binary |
        UEsDBBQAAAAIAAAAIQC6txucshEAAP1BAAAOAAAAb3V0L3JlcG9ydC50eHRF20uS5LgRANG9TqEj
        wEGCn1PJTBtdX1LRHbmpWXXYzDQ8K4l4/Pe//vNP/vHv//2cfz+Pv5/n38/19/P6+3n//Xz+fr5/
        PxnfP74/zffH+f483wC+CXwj+GbwDeGbMr8p03+Hb8r8psxvyvymzG/K/KbMb8r8phzflOObcvif
        8k05vinHN+X4phzflOObcnxTzm/K+U05vymn/0e+Kec35fymnN+U85tyflPWN2V9U9Y3ZX1Tlv9j
        vynrm7K+Keubsr4p1zfl+qZc35Trm3J9Uy7/fr4p1zfl+qZc35T7m3J/U+5vyv1Nub8p9zfl9q/5
        m3J/U+5vyvNNeb4pzzfl+aY835Tnm/J8Ux5Pyzfl+aa835T3m/J+U95vyvtNeb8p7zfl/aa8HrpO
        ncdueO6GB2948oZHb3j2hodvePqGx284bx9j53WQO8kd5c5yh7nT3HH2POOBZtaF8zzTeKjxVOOx
        xnONBxtPNh5tPNscheY8jzeebzzgeMLxiOMZx0OOpxyPOWflOs+TjkcdzzoedjzteNzxvOOBxxPP
        6qPAeR56PPV47PHc48HHk49HH88+Hn6uPluc5/nHALAATAAbwAiwAswAO+Duw8p5poAtYAxYA+aA
        PWAQWAQmwdOnn/OsArPALjAMLAPTwDYwDqyDt4/TPk/9QLWPaR/TPqZ9TPuY9jHtY9rHtI9JH9DO
        s49pH9M+pn1M+5j2Me1j9nnfB/7+xHden/l96Pep38d+n/t98NvHtI9pH/PoV4jz7GPax7SPaR/T
        PqZ9TPuY9jHtY579TnKefUz7mPYx7WPax7SPaR/TPqZ9zNUvOefZx7SPaR/TPqZ9TPuY9jHtY9rH
        vPqt6Tz7mPYx7WPax7SPaR/TPqZ9TPuYd7+GnWcf0z6mfUz7mPYx7WPax7SPaR/z6fe68+xj2se0
        j2kf0z6mfUz7mPYx7WO+fVHom4JfFezjsI/DPg77OOzjsI/DPg77OOzjoK8ezrOPwz4O+zjs47CP
        wz4O+zjs47CPY/Zdxnn2cdjHYR+HfRz2cdjH0Tejvhr13Wh/OXJeX4/6ftQXpL4h9RXJPg77OOzj
        sI/j7NuW8+zjsI/DPg77OOzjsI/DPg77OOzjWH19c559HPZx2MdhH4d9HPZx2MdhH4d9HFffB51n
        H4d9HPZx2MdhH4d9HPZx2MdhH8fdF0zn2cdhH4d9HPZx2MdhH4d9HPZx2Mfx9I3VefZx2MdhH4d9
        HPZx2MdhH4d9HPZxvH0F7juwX4Lt47SP0z5O+zjt47SP0z5O+zjt46Qv1c6zj9M+Tvs47eO0j9M+
        Tvs47eO0j3P2Ld159nHax2kfp32c9nHax2kfp32c9nEefe13nn2c9nHax2kfp32cPUP0ENFTRI8R
        +znCeT1J9CjRs0QPE/Zx2sdpH6d9nPZxrh5MnGcfp32c9nHax2kfp32c9nHax2kf59WTjvPs47SP
        0z5O+zjt47SP0z5O+zjt47x7dHKefZz2cdrHaR+nfZz2cdrHaR+nfZxPz2LOs4/TPk77OO3jtI/T
        Pk77OO3jtI/z7eGupzsf7+xj2ceyj2Ufyz6WfSz7WPax7GPR46Lz7GPZx7KPZR/LPpZ9LPtY9rHs
        Y82eP51nH8s+ln0s+1j2sexj2ceyj2Uf6+iB1nn2sexj2ceyj2Ufyz6WfSz7WPaxzp6QnWcfyz6W
        fSz7WD1t97jd83YP3D1x70du5/XQ3VN3j932sexj2ceyj2Ufyz7W1TO88+xj2ceyj2Ufyz6WfSz7
        WPax7GPdXQo4zz6WfSz7WPax7GPZx7KPZR/LPtbTLYPz7GPZx7KPZR/LPpZ9LPtY9rHsY71dW3Rv
        4cWFfVz2cdnHZR+XfVz2cdnHZR+XfVx0EeI8+7js47KPyz4u+7js47KPyz4u+7hmNyvOs4/LPi77
        uOzjso/LPi77uOzjso/r6KrGefZx2cdlH5d9XPZx2cdlH5d9XPZxnd39OM8+Lvu47OOyj8s+Lvu4
        7OOyj8s+rtVlkvPs47KPyz6u7qW6mOpmqqup7qa6nNq3U87rfqoLKvu47OOyj8s+Lvu47OOyj+vu
        ust59nHZx2Ufl31c9nHZx2Ufl31c9nE93Z85zz4u+7js47KPyz4u+7js47KPyz6utwu5buS8krOP
        2z5u+7jt47aP2z5u+7jt47aPm674nGcft33c9nHbx20ft33c9nHbx20f9+zO0Hn2cdvHbR+3fdz2
        cdvHbR+3fdz2cR9dQjrPPm77uO3jto/bPm77uO3jto/bPu6zW03n2cdtH7d93PZx28dtH7d93PZx
        28e9uiZ1nn3c9nHbx20ft33c9nHbx20ft33cV/euzrOP2z7ubnC7wu0Ot0vcbnG7xu0ed1/kOq+r
        XPu47eO2j9s+bvu47eO2j9s+7qebYefZx20ft33c9nHbx20ft33c9nHbx/121dxds5fN9vHYx2Mf
        j3089vHYx2Mfj3089vHQ5bXz7OOxj8c+Hvt47OOxj8c+Hvt47OOZ3YY7zz4e+3js47GPxz4e+3js
        47GPxz6eo+t159nHYx+PfTz28djHYx+PfTz28djHc3Zf7zz7eOzjsY/HPh77eOzjsY/HPh77eFYL
        AOfZx2Mfj3089vHYx2Mfj3089vHYx3O1UXCefTz28djHYx+PfTz28djHYx+PfTx3Kwrn2cfTrqNl
        R9uO1h3tO1p4tPFo5bF3Hs6zj8c+Hvt47OOxj8c+Hvt47OOxj+dtidIWxTWKfbz28drHax+vfbz2
        8drHax+vfby0lnGefbz28drHax+vfbz28drHax+vfbyzPY/z7OO1j9c+Xvt47eO1j9c+Xvt47eM9
        Whw5zz5e+3jt47WP1z5e+3jt47WP1z7es02U8+zjtY/XPl77eO3jtY/XPl77eO3jXa22nGcfr328
        9vHax2sfr3289vHax2sf79WuzHn28drHax+vfbz28drHax+vfbz28d4t35xnH699vPbx2sdrH699
        vPbx2sdrH+/TNs95bQVbC7YXbDHYZrDVYLvBloNtB/d6cO8HWxDuDeFeEe4d4V4S7i3hXhPuPeFe
        FLYpHK0KR7vC0bJwtC0crQtH+8LRwnC0MRytDEc7w9HScLQ1HK0NR3vD0eJwtDkcrQ5Hu8PR8nC0
        PRytD0f7w9ECcbRBHK0QRzvE0RJxtEUcrRFHe8TRInG0SRytEke7xNEycbRNHK0TR/vE0UJxtFEc
        rRRHO8XRUnG0VRytFUd7xdFicbRZHK0WR7vF0XJxtF0crRdH+8XRgnG0YRytGEc7xtGScbRlHK0Z
        R3vG0aJxtGkcrRpHu8bRsnG0bRytG0f7xtHCcbRxHK0cRzvH0dJxtHUcrR1He8fR4nG0eRytHke7
        x9HycbR9HK0fR/vH0QJytIEcrSBHDe4l/d7S7zX93tPvRf3e1O9V/d7V72X9b1v/W9c3eS/s98Z+
        r+z3zn4v7ffWfq/ta3Av7vfmfq/u9+5+L+/39n6v7/f+fi/w9wZ/r/D3Dn8v8fcWf6/x9x5/L/L3
        Jn+v8vcufy/z9zZ/r/P3Pn8v9PdGf6/0905/L/X3Vn+v9fdefy/292Z/r/b3bn8v9/d2f6/3935/
        L/j3hn+v+PeOfy/595Z/r/n3nn8v+vemf6/6965/L/v3tn+v+/e+fy/898Z/r/z3zn8v/ffWf6/9
        995/L/735n+v/vfufy//9/Z/r//3/n8DgC0ANgHYBmAjgK0ANgPIARAEIAlAFIAsAGEA0gDEAcgD
        EAggEUAkgLntVw2mAogFkAsgGEAygGgAc9uZjWd+eqbJ289sQLMFzSY029BsRFODMQFyAgQFSAoQ
        FSArQFiAtABxAfICBAZIDBAZIDNAaIDUALEBcgMEB0gOEB0gO0B4gPQA8QHyAwQISBAQISBDQIiA
        FAExAnIEBAlIEhAlIEtAmIA0AXEC8gQECkgUECkgU0CogFQBsQJyBQQLSBYQLSBbQLiAdAHxAvIF
        BAxIGBAxIGNAyICUATEDcgYEDUgaEDUga0DYgLQBcQPyBgQOSBwQOSBzQOiA1AGxA3IHHFtg1mD0
        gOwB4QPSB8QPyB8QQCCBQASBDAIhBFIIxBDIIRBE4NiSbVO2bdl+mK3Jm7Ntz7ZB2xZtm7TVYCiB
        VAKxBHIJBBNIJhBNIJtAOIF0AvEE8gkEFEgoEFEgo0BIgZQCMQVyCgQVSCoQVSCrQFiBtAJxBfIK
        BBZILBBZILNAaIHUArEFcgsEF0guEF0gu0B4gfQC8QXyCwQYSDAQYSDDQIiBFAMxBnIMBBlIMhBl
        IMtAmIE0A3EG8gwEGkg0EGkg00CogVQDsQZyDQQbSDYQbSDbQLiBczvoGsw3EHAg4UDEgYwDIQdS
        DsQcyDkQdCDpQNSBrANhB9IOxB3IOxB4IPFA5IHMA6EHUg/EHji3K92wdMvSTUt/trTJW5duXrp9
        6QamNRiBIANBCIIUBDEIchAEIUhCEIUgC0EYgjQEcQjyEAQiSEQQiSATQSiCVASxCHIRBCNIRhCN
        IBtBOIJ0BPEI8hEEJEhIEJEgI0FIgpQEMQlyEgQlSEoQlSArQViCtARxCfISBCZITBCZIDNBaILU
        BLEJchMEJ0hOEJ0gO0F4gvQE8QnyEwQoSFCw9tsINRiiIEVBjIIcBUEKkhREKchSEKYgTUGcgjwF
        gQoSFUQqyFQQqiBVQayCXAXBCpIVRCvIVhCuIF1BvIJ8BQELEhZELMhYELJgbeW9mfd23ht6b+n9
        o95N3th7a+/NvWswcEHigsgFmQtCF6QuiF2QuyB4QfKC6AXZC8IXpC+IX5C/IIBBAoMIBhkMQhik
        MIhhkMMgiEESgygGWQzCGKQxiGOQxyCQQSKDSAaZDEIZpDKIZZDLIJhBMoNoBtkMwhmkM4hnkM8g
        oEFCg4gGGQ1CGqQ0iGlw7XeCajCpQVSDrAZhDdIaxDXIaxDYILFBZIPMBqENUhvENshtENwguUF0
        g+wG4Q3SG8Q3yG8Q4CDBQYSDDAchDlIcxDjIcRDkIMlBlIMsB2EO0hzEOchzEOgg0UGkg2u/c7Ff
        uthvXezXLvZ7F/vFi9+bF03e717sly9qMN5BvoOABwkPIh5kPAh5kPIg5kHOg6AHSQ+iHmQ9CHuQ
        9iDuQd6DwAeJDyIfZD4IfZD6IPZB7oPgB8kPoh9kPwh/kP4g/kH+gwAICRAiIGRACIGQAiEGQg6E
        IAhJEKIgZEG495t5NRgHIQ9CIIRECJEQMiGEQkiFEAshF0IwhGQI0RCyIYRDSIcQDyEfQkCEhAgR
        ETIihERIiRATISdCUISkCFERsiKERUiLEBchL0JghMQIkREyI4RGSI0QGyE3QnCE5AjREbIjhEdI
        jxAfIT9CgIR7vwG1X4Ha70Dtl6D2W1D7Naj9HtTvRagm71ehajBMQpqEOAl5EgIlJEqIlJApIVRC
        qoRYCbkSgiUkS4iWkC0hXEK6hHgJ+RICJiRMiJiQMSFkQsqEmAk5E4ImJE2ImpA1IWxC2oS4CXkT
        Aic8+/3YGsycEDohdULshNwJwROSJ0RPyJ4QPiF9QvyE/AkBFBIoRFDIoBBCIYVCDIUcCkEUkihE
        UciiEEYhjUIchTwKgRQSKURSyKQQSiGVQiyFXArBFJIpRFPIphBOIZ1CPIV8CgEVEipEVMioEFIh
        pUJMhZwKQRWSKkRVyKoQViGtQlyFZ7+PuF9I3G8k7lcS9zuJ+6XE/Vbifi3x915ik2swukJ2hfAK
        6RXiK+RXCLCQYCHCQoaFEAspFmIs5FgIspBkIcpCloUwC2kW4izkWQi0kGgh0kKmhVALqRbe/ZZ6
        DQZbSLYQbSHbQriFdAvxFvItBFxIuBBxIeNCyIWUCzEXci4EXUi6EHUh60LYhbQLcRfyLgReSLwQ
        eSHzQuiF1AuxF3IvBF9IvhB9IftC+IX0C/EX8i8EYEjAEIEhA0MIhhQMMRhyMARhSMIQhSELQxiG
        NAxxGPIwBGJIxBCJIRNDKIZUDLEYcjEEY0jGEI0hG0M4hne/HbxfD97vB+8XhPcbwvsV4f2O8H5J
        eL8l/HtN+Js8/+9k/gtQSwMEFAAAAAgAAAAhAHnfcH4IAAAABgAAAAsAAABvdXQvYXBwLmJpbqt3
        9XFjYAAAUEsDBBQAAAAIAAAAIQDdKU9JFwAAABUAAAAEAAAALmVudnO0NeRycYoPcAwOts0ozStJ
        LTIy4gIAUEsDBBQAAAAIAAAAIQA5t0waBQAAAAMAAAAEAAAAdHJlZctPzAYAUEsBAhQDFAAAAAgA
        AAAhALq3G5yyEQAA/UEAAA4AAAAAAAAAAAAAAIABAAAAAG91dC9yZXBvcnQudHh0UEsBAhQDFAAA
        AAgAAAAhAHnfcH4IAAAABgAAAAsAAAAAAAAAAAAAAIAB3hEAAG91dC9hcHAuYmluUEsBAhQDFAAA
        AAgAAAAhAN0pT0kXAAAAFQAAAAQAAAAAAAAAAAAAAIABDxIAAC5lbnZQSwECFAMUAAAACAAAACEA
        ObdMGgUAAAADAAAABAAAAAAAAAAAAAAAgAFIEgAAdHJlZVBLBQYAAAAABAAEANkAAABvEgAAAAA=
    headers:
      content-disposition:
      - attachment; filename=build.zip; filename*=UTF-8''build.zip
      content-length:
      - '4958'
      content-type:
      - application/zip
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t04775d4-1","full_name":"alice/t04775d4-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/languages","html_url":"http://127.0.0.1:41207/alice/t04775d4-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1","link":"","ssh_url":"root@localhost:alice/t04775d4-1.git","clone_url":"http://127.0.0.1:41207/alice/t04775d4-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:13Z","updated_at":"2027-01-04T21:09:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/1","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/jobs/2","html_url":"http://127.0.0.1:41207/alice/t04775d4-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:16Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/runs/1/artifacts?page=1&limit=50
  response:
    body:
      string: '{"artifacts":[{"id":1,"name":"build","size_in_bytes":4958,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/1/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"},{"id":2,"name":"docs","size_in_bytes":123,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2","archive_download_url":"http://127.0.0.1:41207/api/v1/repos/alice/t04775d4-1/actions/artifacts/2/zip","expired":false,"workflow_run":{"id":1,"url":"","html_url":"","display_title":"","path":"","event":"","run_attempt":0,"run_number":0,"repository_id":2,"head_sha":"eb49062af362c627d6d4278cd2707858dc4ff7fe","status":"","started_at":"0001-01-01T00:00:00Z","completed_at":"0001-01-01T00:00:00Z"},"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z","expires_at":"2027-04-04T21:09:16Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1286'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
