interactions:
- request:
    body: '{"name":"tab3b929-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40189/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:10Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBhdWRpdDoKICAgIGNvbnRpbnVlLW9uLWVycm9yOiB0cnVlCiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGF1ZGl0fV0KICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"}],"branch":"main"}'
    headers:
      content-length:
      - '383'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e","last_commit_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","last_committer_date":"2027-01-04T18:26:10Z","last_author_date":"2027-01-04T18:26:10Z","type":"file","size":195,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBhdWRpdDoKICAgIGNvbnRpbnVlLW9uLWVycm9yOiB0cnVlCiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGF1ZGl0fV0KICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/blobs/1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e","download_url":"http://127.0.0.1:40189/alice/tab3b929-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/blobs/1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e","html":"http://127.0.0.1:40189/alice/tab3b929-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/b98cb22afebcd8a0e85e83e0dcdbf2d585611c37","sha":"b98cb22afebcd8a0e85e83e0dcdbf2d585611c37","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40189/api/v1/version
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs?head_sha=5325f43b14cbefcb872d65b0bd15e8b8be919a68&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","total_count":2,"statuses":[{"id":4,"status":"failure","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/1","description":"Failing
        after 0s","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / audit (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"},{"id":5,"status":"pending","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/2","description":"In
        progress","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status"}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/1","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"audit","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make audit","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"},{"id":2,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/2","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"queued","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1452'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.gitea/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  audit:\n    continue-on-error:
        true\n    runs-on: scripted\n    steps: [{run: make audit}]\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '195'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e"'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.github/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:40189/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs?head_sha=5325f43b14cbefcb872d65b0bd15e8b8be919a68&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","total_count":2,"statuses":[{"id":4,"status":"failure","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/1","description":"Failing
        after 0s","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / audit (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"},{"id":5,"status":"pending","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/2","description":"In
        progress","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status"}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/1","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"audit","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make audit","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"},{"id":2,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/2","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"queued","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1452'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.github/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:40189/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.gitea/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  audit:\n    continue-on-error:
        true\n    runs-on: scripted\n    steps: [{run: make audit}]\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '195'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e"'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs?head_sha=5325f43b14cbefcb872d65b0bd15e8b8be919a68&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","total_count":2,"statuses":[{"id":4,"status":"failure","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/1","description":"Failing
        after 0s","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / audit (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"},{"id":5,"status":"pending","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/2","description":"In
        progress","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status"}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/1","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"audit","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make audit","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"},{"id":2,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/2","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"queued","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1452'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.github/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:40189/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.gitea/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  audit:\n    continue-on-error:
        true\n    runs-on: scripted\n    steps: [{run: make audit}]\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '195'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e"'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs?head_sha=5325f43b14cbefcb872d65b0bd15e8b8be919a68&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","total_count":2,"statuses":[{"id":4,"status":"failure","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/1","description":"Failing
        after 0s","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / audit (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"},{"id":5,"status":"pending","target_url":"/alice/tab3b929-1/actions/runs/1/jobs/2","description":"In
        progress","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/statuses/5325f43b14cbefcb872d65b0bd15e8b8be919a68","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:26:11Z","updated_at":"2027-01-04T18:26:11Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tab3b929-1","full_name":"alice/tab3b929-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/languages","html_url":"http://127.0.0.1:40189/alice/tab3b929-1","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1","link":"","ssh_url":"root@localhost:alice/tab3b929-1.git","clone_url":"http://127.0.0.1:40189/alice/tab3b929-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:26:10Z","updated_at":"2027-01-04T18:26:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68/status"}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/1","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"audit","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make audit","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"2027-01-04T18:26:11Z"},{"id":2,"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/jobs/2","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/actions/runs/1","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","head_branch":"main","status":"in_progress","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"queued","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"created_at":"2027-01-04T18:26:11Z","started_at":"2027-01-04T18:26:11Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1452'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z","html_url":"http://127.0.0.1:40189/alice/tab3b929-1/commit/5325f43b14cbefcb872d65b0bd15e8b8be919a68","commit":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/commits/5325f43b14cbefcb872d65b0bd15e8b8be919a68","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:26:10Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/git/trees/5325f43b14cbefcb872d65b0bd15e8b8be919a68","sha":"5325f43b14cbefcb872d65b0bd15e8b8be919a68","created":"2027-01-04T18:26:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:40189/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40189/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:26:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.github/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:40189/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:40189/api/v1/repos/alice/tab3b929-1/raw/.gitea/workflows/ci.yml?ref=5325f43b14cbefcb872d65b0bd15e8b8be919a68
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  audit:\n    continue-on-error:
        true\n    runs-on: scripted\n    steps: [{run: make audit}]\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '195'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"1fa5a2d72bf6a6a5367d6c2dbd7ade9c0527fc6e"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
