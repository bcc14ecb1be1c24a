interactions:
- request:
    body: '{"name":"te4bae92-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44549/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '343'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"da724beccdfe8a181a9c648af466f80b57fea34c","last_commit_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","last_committer_date":"2027-01-04T21:09:12Z","last_author_date":"2027-01-04T21:09:12Z","type":"file","size":163,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg==","target":null,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","download_url":"http://127.0.0.1:44549/alice/te4bae92-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","html":"http://127.0.0.1:44549/alice/te4bae92-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/commit/592fd0fd60bee147793488b3e70fad6b2d61b1f8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/3b70e08ef9c1434bc233c3352f627e03986b2b12","sha":"3b70e08ef9c1434bc233c3352f627e03986b2b12","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44549/api/v1/version
  response:
    body:
      string: '{"version":"1.27.1"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/commit/592fd0fd60bee147793488b3e70fad6b2d61b1f8","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=592fd0fd60bee147793488b3e70fad6b2d61b1f8&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","total_count":2,"statuses":[{"id":5,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/1","description":"Successful
        in 1s","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:16Z"},{"id":7,"status":"failure","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/2","description":"Failing
        after 1s","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:17Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}

        '
    headers:
      content-length:
      - '733'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:17Z"}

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
    headers:
      content-length:
      - '0'
    method: POST
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs/2/rerun
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T21:09:17Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}

        '
    headers:
      content-length:
      - '516'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/commit/592fd0fd60bee147793488b3e70fad6b2d61b1f8","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=592fd0fd60bee147793488b3e70fad6b2d61b1f8&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","total_count":2,"statuses":[{"id":8,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/3","description":"Successful
        in 1s","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:17Z"},{"id":9,"status":"pending","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/4","description":"Waiting
        to run","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T21:09:18Z","updated_at":"2027-01-04T21:09:18Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T21:09:17Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1278'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/commit/592fd0fd60bee147793488b3e70fad6b2d61b1f8","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:12Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/592fd0fd60bee147793488b3e70fad6b2d61b1f8","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","created":"2027-01-04T21:09:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=592fd0fd60bee147793488b3e70fad6b2d61b1f8&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","total_count":2,"statuses":[{"id":8,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/3","description":"Successful
        in 1s","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T21:09:17Z","updated_at":"2027-01-04T21:09:17Z"},{"id":11,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/4","description":"Successful
        in 0s","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/statuses/592fd0fd60bee147793488b3e70fad6b2d61b1f8","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T21:09:19Z","updated_at":"2027-01-04T21:09:19Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/commits/592fd0fd60bee147793488b3e70fad6b2d61b1f8/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/592fd0fd60bee147793488b3e70fad6b2d61b1f8%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"811b18bb3343dbe41d746b3f87f1dc0505ae4aa6","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/811b18bb3343dbe41d746b3f87f1dc0505ae4aa6","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":163,"sha":"da724beccdfe8a181a9c648af466f80b57fea34c","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/git/trees/592fd0fd60bee147793488b3e70fad6b2d61b1f8%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [592fd0fd60bee147793488b3e70fad6b2d61b1f8:.github/workflows]","url":"http://127.0.0.1:44549/api/swagger"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/raw/.gitea/workflows/ci.yml?ref=592fd0fd60bee147793488b3e70fad6b2d61b1f8
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  lint:\n    runs-on:
        scripted\n    steps: [{run: make lint}]\n  e2e:\n    runs-on: scripted\n    steps:
        [{run: make e2e}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '163'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"da724beccdfe8a181a9c648af466f80b57fea34c"'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"name":"e2e","head_branch":"main","head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T21:09:19Z","updated_at":"2027-01-04T21:09:19Z","run_started_at":"2027-01-04T21:09:19Z"},{"id":2,"name":"e2e","head_branch":"main","head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T21:09:16Z","updated_at":"2027-01-04T21:09:17Z","run_started_at":"2027-01-04T21:09:16Z"},{"id":1,"name":"lint","head_branch":"main","head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T21:09:15Z","updated_at":"2027-01-04T21:09:16Z","run_started_at":"2027-01-04T21:09:15Z"}],"total_count":3}

        '
    headers:
      content-length:
      - '1168'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}

        '
    headers:
      content-length:
      - '733'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:44549/alice/te4bae92-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:44549/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:12Z","updated_at":"2027-01-04T21:09:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"created_at":"2027-01-04T21:09:17Z","started_at":"2027-01-04T21:09:19Z","completed_at":"2027-01-04T21:09:19Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:16Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:15Z","completed_at":"2027-01-04T21:09:16Z"},{"id":2,"url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:44549/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"592fd0fd60bee147793488b3e70fad6b2d61b1f8","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T21:09:17Z","completed_at":"2027-01-04T21:09:17Z"}],"created_at":"2027-01-04T21:09:15Z","started_at":"2027-01-04T21:09:16Z","completed_at":"2027-01-04T21:09:17Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1495'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/te4bae92-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T21:09:17.0479810Z error: no

        '
    headers:
      content-disposition:
      - attachment; filename=ci-e2e-2.log
      content-length:
      - '39'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
