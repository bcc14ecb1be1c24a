interactions:
- request:
    body: '{"name":"tf86f771-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45599/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQo="}],"branch":"main"}'
    headers:
      content-length:
      - '347'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"199e1d7d121e6e7d3b99ada030aa4da546a60209","last_commit_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","last_committer_date":"2027-01-04T18:46:32Z","last_author_date":"2027-01-04T18:46:32Z","type":"file","size":167,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQo=","target":null,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","download_url":"http://127.0.0.1:45599/alice/tf86f771-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","html":"http://127.0.0.1:45599/alice/tf86f771-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","sha":"71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/version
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs?head_sha=d8a028d728ebb56f6a80a636b20f22965eb6b70a&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","total_count":2,"statuses":[{"id":4,"status":"success","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/1","description":"Successful
        in 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:46:36Z","updated_at":"2027-01-04T18:46:36Z"},{"id":6,"status":"failure","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/2","description":"Failing
        after 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / build (push)","creator":null,"created_at":"2027-01-04T18:46:36Z","updated_at":"2027-01-04T18:46:36Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":2,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/rerun-failed-jobs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs?head_sha=d8a028d728ebb56f6a80a636b20f22965eb6b70a&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","total_count":2,"statuses":[{"id":7,"status":"success","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/3","description":"Successful
        in 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:46:37Z","updated_at":"2027-01-04T18:46:37Z"},{"id":8,"status":"pending","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/4","description":"Waiting
        to run","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / build (push)","creator":null,"created_at":"2027-01-04T18:46:37Z","updated_at":"2027-01-04T18:46:37Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":4,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/4","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T18:46:37Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1280'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":2,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs?head_sha=d8a028d728ebb56f6a80a636b20f22965eb6b70a&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","total_count":2,"statuses":[{"id":7,"status":"success","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/3","description":"Successful
        in 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:46:37Z","updated_at":"2027-01-04T18:46:37Z"},{"id":10,"status":"failure","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/4","description":"Failing
        after 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / build (push)","creator":null,"created_at":"2027-01-04T18:46:38Z","updated_at":"2027-01-04T18:46:38Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":4,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/4","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":2,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":4,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/4","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":2,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}

        '
    headers:
      content-length:
      - '735'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":2,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","pull_requests":[],"started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs/3/rerun
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/5","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/5","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":3,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T18:46:39Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}

        '
    headers:
      content-length:
      - '517'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs?head_sha=d8a028d728ebb56f6a80a636b20f22965eb6b70a&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","previous_attempt_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":3,"run_number":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","total_count":2,"statuses":[{"id":11,"status":"pending","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/5","description":"Waiting
        to run","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:46:39Z","updated_at":"2027-01-04T18:46:39Z"},{"id":12,"status":"failure","target_url":"/alice/tf86f771-1/actions/runs/1/jobs/6","description":"Failing
        after 0s","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/statuses/d8a028d728ebb56f6a80a636b20f22965eb6b70a","context":"CI
        / build (push)","creator":null,"created_at":"2027-01-04T18:46:39Z","updated_at":"2027-01-04T18:46:39Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf86f771-1","full_name":"alice/tf86f771-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/languages","html_url":"http://127.0.0.1:45599/alice/tf86f771-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1","link":"","ssh_url":"root@localhost:alice/tf86f771-1.git","clone_url":"http://127.0.0.1:45599/alice/tf86f771-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:32Z","updated_at":"2027-01-04T18:46:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/5","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/5","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":3,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"queued","steps":[],"created_at":"2027-01-04T18:46:39Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":6,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/6","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/6","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":3,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"created_at":"2027-01-04T18:46:39Z","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1281'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/1","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":2,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/2","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:35Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1/attempts/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/3","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/3","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":[{"name":"Run
        make lint","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:36Z","completed_at":"2027-01-04T18:46:36Z"},{"id":4,"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/jobs/4","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/actions/runs/1/jobs/4","run_id":1,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/actions/runs/1","name":"build","labels":["scripted"],"run_attempt":2,"head_sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","head_branch":"main","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":[{"name":"Run
        make build","number":0,"status":"completed","conclusion":"failure","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"created_at":"2027-01-04T18:46:37Z","started_at":"2027-01-04T18:46:38Z","completed_at":"2027-01-04T18:46:38Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1499'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z","html_url":"http://127.0.0.1:45599/alice/tf86f771-1/commit/d8a028d728ebb56f6a80a636b20f22965eb6b70a","commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/commits/d8a028d728ebb56f6a80a636b20f22965eb6b70a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/git/trees/d8a028d728ebb56f6a80a636b20f22965eb6b70a","sha":"d8a028d728ebb56f6a80a636b20f22965eb6b70a","created":"2027-01-04T18:46:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/raw/.github/workflows/ci.yml?ref=d8a028d728ebb56f6a80a636b20f22965eb6b70a
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:45599/api/swagger"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/tf86f771-1/raw/.gitea/workflows/ci.yml?ref=d8a028d728ebb56f6a80a636b20f22965eb6b70a
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  lint:\n    runs-on:
        scripted\n    steps: [{run: make lint}]\n  build:\n    runs-on: scripted\n
        \   steps: [{run: make build}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
      content-length:
      - '167'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"199e1d7d121e6e7d3b99ada030aa4da546a60209"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
