interactions:
- request:
    body: '{"name":"t8e6ca32-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB1bml0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB1bml0fV0K"},{"operation":"create","path":".gitea/workflows/docs.yaml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBzaXRlOgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBzaXRlfV0K"}],"branch":"main"}'
    headers:
      content-length:
      - '475'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"153936fef9dc31d6a8bb17e0caa359bc26c5f321","last_commit_sha":"4895ae1f37b62152117d39babf308b8277ce0832","last_committer_date":"2027-01-04T18:57:33Z","last_author_date":"2027-01-04T18:57:33Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB1bml0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB1bml0fV0K","target":null,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/blobs/153936fef9dc31d6a8bb17e0caa359bc26c5f321","download_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/blobs/153936fef9dc31d6a8bb17e0caa359bc26c5f321","html":"http://127.0.0.1:38377/alice/t8e6ca32-1/src/branch/main/.gitea/workflows/ci.yml"}},{"name":"docs.yaml","path":".gitea/workflows/docs.yaml","sha":"9344ca52a662c52dc8740e30c0db3de1ab3e84ff","last_commit_sha":"4895ae1f37b62152117d39babf308b8277ce0832","last_committer_date":"2027-01-04T18:57:33Z","last_author_date":"2027-01-04T18:57:33Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBzaXRlOgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBzaXRlfV0K","target":null,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/contents/.gitea/workflows/docs.yaml?ref=main","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/src/branch/main/.gitea/workflows/docs.yaml","git_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/blobs/9344ca52a662c52dc8740e30c0db3de1ab3e84ff","download_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/raw/branch/main/.gitea/workflows/docs.yaml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/contents/.gitea/workflows/docs.yaml?ref=main","git":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/blobs/9344ca52a662c52dc8740e30c0db3de1ab3e84ff","html":"http://127.0.0.1:38377/alice/t8e6ca32-1/src/branch/main/.gitea/workflows/docs.yaml"}}],"commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/commits/4895ae1f37b62152117d39babf308b8277ce0832","sha":"4895ae1f37b62152117d39babf308b8277ce0832","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/commit/4895ae1f37b62152117d39babf308b8277ce0832","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:33Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/git/trees/a7f1bdb5871f25201f3c9d4604faeb81b53b7380","sha":"a7f1bdb5871f25201f3c9d4604faeb81b53b7380","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:38377/api/swagger"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"4895ae1f37b62152117d39babf308b8277ce0832","message":"Initial
        commit\n","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/commit/4895ae1f37b62152117d39babf308b8277ce0832","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:57:33Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?head_sha=4895ae1f37b62152117d39babf308b8277ce0832&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/commits/4895ae1f37b62152117d39babf308b8277ce0832/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"4895ae1f37b62152117d39babf308b8277ce0832","total_count":2,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t8e6ca32-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/statuses/4895ae1f37b62152117d39babf308b8277ce0832","context":"CI
        / unit (push)","creator":null,"created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z"},{"id":4,"status":"failure","target_url":"/alice/t8e6ca32-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/statuses/4895ae1f37b62152117d39babf308b8277ce0832","context":"CI
        / site (push)","creator":null,"created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z"}],"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/commits/4895ae1f37b62152117d39babf308b8277ce0832","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/commits/4895ae1f37b62152117d39babf308b8277ce0832/status"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":13,"name":"site","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":2,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"docs.yaml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"},{"id":12,"name":"unit","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '797'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":13,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/jobs/13","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2/jobs/0","run_id":6,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","name":"site","labels":["scripted"],"run_attempt":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","conclusion":"failure","runner_id":5,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:37Z","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '613'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:38377/api/swagger"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"4895ae1f37b62152117d39babf308b8277ce0832","message":"Initial
        commit\n","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/commit/4895ae1f37b62152117d39babf308b8277ce0832","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:57:33Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '736'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":13,"name":"site","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":2,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"docs.yaml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"},{"id":12,"name":"unit","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '797'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","display_title":"Initial
        commit","path":"docs.yaml@refs/heads/main","event":"push","run_attempt":0,"run_number":2,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/5","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8e6ca32-1","full_name":"alice/t8e6ca32-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/languages","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1","link":"","ssh_url":"root@localhost:alice/t8e6ca32-1.git","clone_url":"http://127.0.0.1:38377/alice/t8e6ca32-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:33Z","updated_at":"2027-01-04T18:57:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":2}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":13,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/jobs/13","html_url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2/jobs/0","run_id":6,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/runs/6","name":"site","labels":["scripted"],"run_attempt":1,"head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","head_branch":"main","status":"completed","conclusion":"failure","runner_id":5,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:37Z","started_at":"2027-01-04T18:57:37Z","completed_at":"2027-01-04T18:57:37Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '613'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t8e6ca32-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":13,"name":"site","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":2,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"docs.yaml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/2","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"},{"id":12,"name":"unit","head_branch":"main","head_sha":"4895ae1f37b62152117d39babf308b8277ce0832","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t8e6ca32-1/actions/runs/1","created_at":"2027-01-04T18:57:37Z","updated_at":"2027-01-04T18:57:37Z","run_started_at":"2027-01-04T18:57:37Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '797'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
