interactions:
- request:
    body: '{"name":"te4bae92-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37839/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"da724beccdfe8a181a9c648af466f80b57fea34c","last_commit_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","last_committer_date":"2027-01-04T18:57:53Z","last_author_date":"2027-01-04T18:57:53Z","type":"file","size":163,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg==","target":null,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","download_url":"http://127.0.0.1:37839/alice/te4bae92-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","html":"http://127.0.0.1:37839/alice/te4bae92-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/commit/a4fc8f8e8636c80a60fdcc505279787103b298fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/trees/3b70e08ef9c1434bc233c3352f627e03986b2b12","sha":"3b70e08ef9c1434bc233c3352f627e03986b2b12","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37839/api/v1/version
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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/commit/a4fc8f8e8636c80a60fdcc505279787103b298fc","commit":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/trees/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=a4fc8f8e8636c80a60fdcc505279787103b298fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","total_count":2,"statuses":[{"id":4,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/1","description":"Successful
        in 0s","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:57:56Z","updated_at":"2027-01-04T18:57:56Z"},{"id":6,"status":"failure","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/2","description":"Failing
        after 0s","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T18:57:57Z","updated_at":"2027-01-04T18:57:57Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:57Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs/2/rerun
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T18:57:57Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/commit/a4fc8f8e8636c80a60fdcc505279787103b298fc","commit":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/trees/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=a4fc8f8e8636c80a60fdcc505279787103b298fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","total_count":2,"statuses":[{"id":7,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/3","description":"Successful
        in 0s","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:57:57Z","updated_at":"2027-01-04T18:57:57Z"},{"id":8,"status":"pending","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/4","description":"Waiting
        to run","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T18:57:57Z","updated_at":"2027-01-04T18:57:57Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":4,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T18:57:57Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/commit/a4fc8f8e8636c80a60fdcc505279787103b298fc","commit":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:53Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/git/trees/a4fc8f8e8636c80a60fdcc505279787103b298fc","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","created":"2027-01-04T18:57:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs?head_sha=a4fc8f8e8636c80a60fdcc505279787103b298fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","total_count":2,"statuses":[{"id":7,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/3","description":"Successful
        in 0s","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:57:57Z","updated_at":"2027-01-04T18:57:57Z"},{"id":10,"status":"success","target_url":"/alice/te4bae92-1/actions/runs/1/jobs/4","description":"Successful
        in 0s","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/statuses/a4fc8f8e8636c80a60fdcc505279787103b298fc","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T18:57:58Z","updated_at":"2027-01-04T18:57:58Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/commits/a4fc8f8e8636c80a60fdcc505279787103b298fc/status"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":4,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"name":"e2e","head_branch":"main","head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T18:57:58Z","updated_at":"2027-01-04T18:57:58Z","run_started_at":"2027-01-04T18:57:58Z"},{"id":2,"name":"e2e","head_branch":"main","head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T18:57:57Z","updated_at":"2027-01-04T18:57:57Z","run_started_at":"2027-01-04T18:57:57Z"},{"id":1,"name":"lint","head_branch":"main","head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","created_at":"2027-01-04T18:57:56Z","updated_at":"2027-01-04T18:57:56Z","run_started_at":"2027-01-04T18:57:56Z"}],"total_count":3}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":4,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:37839/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37839/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:51Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te4bae92-1","full_name":"alice/te4bae92-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/languages","html_url":"http://127.0.0.1:37839/alice/te4bae92-1","url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1","link":"","ssh_url":"root@localhost:alice/te4bae92-1.git","clone_url":"http://127.0.0.1:37839/alice/te4bae92-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:53Z","updated_at":"2027-01-04T18:57:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/3","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":4,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/4","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":2,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"created_at":"2027-01-04T18:57:57Z","started_at":"2027-01-04T18:57:58Z","completed_at":"2027-01-04T18:57:58Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/1","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:56Z","completed_at":"2027-01-04T18:57:56Z"},{"id":2,"url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2","html_url":"http://127.0.0.1:37839/alice/te4bae92-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"a4fc8f8e8636c80a60fdcc505279787103b298fc","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make e2e","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"created_at":"2027-01-04T18:57:56Z","started_at":"2027-01-04T18:57:57Z","completed_at":"2027-01-04T18:57:57Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37839/api/v1/repos/alice/te4bae92-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:57:57.0822380Z error: no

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
