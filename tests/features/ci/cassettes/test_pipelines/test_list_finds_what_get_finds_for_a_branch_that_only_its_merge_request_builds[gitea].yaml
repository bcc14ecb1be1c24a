interactions:
- request:
    body: '{"name":"t43ce0e2-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IHB1bGxfcmVxdWVzdApqb2JzOgogIHRlc3Q6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIHRlc3R9XQo="}],"branch":"main"}'
    headers:
      content-length:
      - '247'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"665a0efd111f38cafd4003741ef0d29b490a591d","last_commit_sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","last_committer_date":"2027-01-04T21:09:20Z","last_author_date":"2027-01-04T21:09:20Z","type":"file","size":92,"encoding":"base64","content":"bmFtZTogQ0kKb246IHB1bGxfcmVxdWVzdApqb2JzOgogIHRlc3Q6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIHRlc3R9XQo=","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","download_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","html":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/commits/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:20Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/883438787fc4ad86d8266f44cced1aa60b641539","sha":"883438787fc4ad86d8266f44cced1aa60b641539","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main","new_branch":"fix"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","last_committer_date":"2027-01-04T21:09:22Z","last_author_date":"2027-01-04T21:09:22Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/a?ref=fix","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/fix/a","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/raw/branch/fix/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/a?ref=fix","git":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/fix/a"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:22Z"},"parents":[{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/commits/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/4162b4e6698e769b81777f5c2c9a14b1cbdf548b","sha":"4162b4e6698e769b81777f5c2c9a14b1cbdf548b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1986'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"fix","base":"main","title":"Fix"}'
    headers:
      content-length:
      - '42'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:41207/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","message":"Change\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:22Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=40bb03820fcb07efd320e9a2ade0a97fc1578cb0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t43ce0e2-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/statuses/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T21:09:27Z","updated_at":"2027-01-04T21:09:27Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/jobs/3","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1/jobs/0","run_id":2,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:26Z","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '590'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:41207/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","message":"Change\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:22Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?branch=fix&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=40bb03820fcb07efd320e9a2ade0a97fc1578cb0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls?state=all&sort=recentupdate&head=fix&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t43ce0e2-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/statuses/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T21:09:27Z","updated_at":"2027-01-04T21:09:27Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=40bb03820fcb07efd320e9a2ade0a97fc1578cb0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t43ce0e2-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/statuses/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T21:09:27Z","updated_at":"2027-01-04T21:09:27Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/jobs/3","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1/jobs/0","run_id":2,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:26Z","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '590'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=40bb03820fcb07efd320e9a2ade0a97fc1578cb0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t43ce0e2-1/actions/runs/1/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/statuses/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T21:09:27Z","updated_at":"2027-01-04T21:09:27Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/jobs/3","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1/jobs/0","run_id":2,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:26Z","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '590'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Notes [skip ci]","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"fix"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","last_committer_date":"2027-01-04T21:09:29Z","last_author_date":"2027-01-04T21:09:29Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/b?ref=fix","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/fix/b","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/raw/branch/fix/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/contents/b?ref=fix","git":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:41207/alice/t43ce0e2-1/src/branch/fix/b"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/6586756249f6f63fea4900e93ff0a5351f3c8a60","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:29Z"},"parents":[{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/commits/40bb03820fcb07efd320e9a2ade0a97fc1578cb0","sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","created":"0001-01-01T00:00:00Z"}],"message":"Notes
        [skip ci]\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/2a8311c3b4e1a62502c3d1a5a5663a7e190058fe","sha":"2a8311c3b4e1a62502c3d1a5a5663a7e190058fe","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1995'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:41207/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"6586756249f6f63fea4900e93ff0a5351f3c8a60","message":"Notes
        [skip ci]\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/6586756249f6f63fea4900e93ff0a5351f3c8a60","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=6586756249f6f63fea4900e93ff0a5351f3c8a60&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?branch=fix&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls?state=all&sort=recentupdate&head=fix&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/jobs/3","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1/jobs/0","run_id":2,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:26Z","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '590'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/6586756249f6f63fea4900e93ff0a5351f3c8a60%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"5f3eee2727757407722f7dcae06335a0a542dfaa","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/5f3eee2727757407722f7dcae06335a0a542dfaa","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":92,"sha":"665a0efd111f38cafd4003741ef0d29b490a591d","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '434'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/git/trees/6586756249f6f63fea4900e93ff0a5351f3c8a60%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [6586756249f6f63fea4900e93ff0a5351f3c8a60:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/raw/.gitea/workflows/ci.yml?ref=6586756249f6f63fea4900e93ff0a5351f3c8a60
  response:
    body:
      string: "name: CI\non: pull_request\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '92'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"665a0efd111f38cafd4003741ef0d29b490a591d"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:41207/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"6586756249f6f63fea4900e93ff0a5351f3c8a60","message":"Notes
        [skip ci]\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/6586756249f6f63fea4900e93ff0a5351f3c8a60","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?branch=fix&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls?state=all&sort=recentupdate&head=fix&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:26Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=6586756249f6f63fea4900e93ff0a5351f3c8a60&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs/2","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"40bb03820fcb07efd320e9a2ade0a97fc1578cb0","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:09:27Z","completed_at":"2027-01-04T21:09:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:41207/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"6586756249f6f63fea4900e93ff0a5351f3c8a60","message":"Notes
        [skip ci]\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/6586756249f6f63fea4900e93ff0a5351f3c8a60","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=6586756249f6f63fea4900e93ff0a5351f3c8a60&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?branch=fix&status=success&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls?state=all&sort=recentupdate&head=fix&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:33Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?status=success&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/6586756249f6f63fea4900e93ff0a5351f3c8a60/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","message":"Initial
        commit\n","url":"http://127.0.0.1:41207/alice/t43ce0e2-1/commit/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:09:20Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/actions/runs?head_sha=bd584b7339ad8797b82b51ade816e5bdf3cc8e0f&page=1&limit=50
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls?state=all&sort=recentupdate&head=main&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1","diff_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41207/alice/t43ce0e2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"6586756249f6f63fea4900e93ff0a5351f3c8a60","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","due_date":null,"created_at":"2027-01-04T21:09:25Z","updated_at":"2027-01-04T21:09:33Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/commits/bd584b7339ad8797b82b51ade816e5bdf3cc8e0f/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/pulls/9
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t43ce0e2-1","full_name":"alice/t43ce0e2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1/languages","html_url":"http://127.0.0.1:41207/alice/t43ce0e2-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t43ce0e2-1","link":"","ssh_url":"root@localhost:alice/t43ce0e2-1.git","clone_url":"http://127.0.0.1:41207/alice/t43ce0e2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:20Z","updated_at":"2027-01-04T21:09:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
