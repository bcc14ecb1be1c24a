interactions:
- request:
    body: '{"name":"t5fb3077-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5fb3077-1","full_name":"alice/t5fb3077-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/languages","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1","link":"","ssh_url":"root@localhost:alice/t5fb3077-1.git","clone_url":"http://127.0.0.1:38377/alice/t5fb3077-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:28Z","updated_at":"2027-01-04T18:57:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"da724beccdfe8a181a9c648af466f80b57fea34c","last_commit_sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","last_committer_date":"2027-01-04T18:57:28Z","last_author_date":"2027-01-04T18:57:28Z","type":"file","size":163,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg==","target":null,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","download_url":"http://127.0.0.1:38377/alice/t5fb3077-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/blobs/da724beccdfe8a181a9c648af466f80b57fea34c","html":"http://127.0.0.1:38377/alice/t5fb3077-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e","sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/commit/b266fa034c131c8d9331b252f3d17daa6c4d102e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:28Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/trees/3b70e08ef9c1434bc233c3352f627e03986b2b12","sha":"3b70e08ef9c1434bc233c3352f627e03986b2b12","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5fb3077-1","full_name":"alice/t5fb3077-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/languages","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1","link":"","ssh_url":"root@localhost:alice/t5fb3077-1.git","clone_url":"http://127.0.0.1:38377/alice/t5fb3077-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:28Z","updated_at":"2027-01-04T18:57:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:38377/api/v1/version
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e","sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","created":"2027-01-04T18:57:28Z","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/commit/b266fa034c131c8d9331b252f3d17daa6c4d102e","commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:28Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/git/trees/b266fa034c131c8d9331b252f3d17daa6c4d102e","sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","created":"2027-01-04T18:57:28Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/runs?head_sha=b266fa034c131c8d9331b252f3d17daa6c4d102e&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/runs/4","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5fb3077-1","full_name":"alice/t5fb3077-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/languages","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1","link":"","ssh_url":"root@localhost:alice/t5fb3077-1.git","clone_url":"http://127.0.0.1:38377/alice/t5fb3077-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:28Z","updated_at":"2027-01-04T18:57:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:32Z","completed_at":"2027-01-04T18:57:32Z"}],"total_count":1}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","total_count":2,"statuses":[{"id":4,"status":"success","target_url":"/alice/t5fb3077-1/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/statuses/b266fa034c131c8d9331b252f3d17daa6c4d102e","context":"CI
        / lint (push)","creator":null,"created_at":"2027-01-04T18:57:32Z","updated_at":"2027-01-04T18:57:32Z"},{"id":5,"status":"failure","target_url":"/alice/t5fb3077-1/actions/runs/1/jobs/1","description":"Failing
        after 0s","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/statuses/b266fa034c131c8d9331b252f3d17daa6c4d102e","context":"CI
        / e2e (push)","creator":null,"created_at":"2027-01-04T18:57:32Z","updated_at":"2027-01-04T18:57:32Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5fb3077-1","full_name":"alice/t5fb3077-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/languages","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1","link":"","ssh_url":"root@localhost:alice/t5fb3077-1.git","clone_url":"http://127.0.0.1:38377/alice/t5fb3077-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:28Z","updated_at":"2027-01-04T18:57:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e","url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/commits/b266fa034c131c8d9331b252f3d17daa6c4d102e/status"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":10,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/jobs/10","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/runs/4","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:32Z","started_at":"2027-01-04T18:57:32Z","completed_at":"2027-01-04T18:57:32Z"},{"id":11,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/jobs/11","html_url":"http://127.0.0.1:38377/alice/t5fb3077-1/actions/runs/1/jobs/1","run_id":4,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t5fb3077-1/actions/runs/4","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"b266fa034c131c8d9331b252f3d17daa6c4d102e","head_branch":"main","status":"completed","conclusion":"failure","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:32Z","started_at":"2027-01-04T18:57:32Z","completed_at":"2027-01-04T18:57:32Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1198'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
