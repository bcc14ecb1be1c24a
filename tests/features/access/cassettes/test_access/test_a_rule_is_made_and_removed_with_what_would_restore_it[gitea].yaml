interactions:
- request:
    body: '{"name":"tc87606a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40035/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40035/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40035/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:28:01Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tc87606a-1","full_name":"alice/tc87606a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/languages","html_url":"http://127.0.0.1:40035/alice/tc87606a-1","url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1","link":"","ssh_url":"root@localhost:alice/tc87606a-1.git","clone_url":"http://127.0.0.1:40035/alice/tc87606a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:28:03Z","updated_at":"2027-01-04T19:28:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","last_committer_date":"2027-01-04T19:28:03Z","last_author_date":"2027-01-04T19:28:03Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/contents/a?ref=main","html_url":"http://127.0.0.1:40035/alice/tc87606a-1/src/branch/main/a","git_url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:40035/alice/tc87606a-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/contents/a?ref=main","git":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:40035/alice/tc87606a-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/git/commits/9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","sha":"9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40035/alice/tc87606a-1/commit/9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:03Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1802'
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","message":"Initial
        commit\n","url":"http://127.0.0.1:40035/alice/tc87606a-1/commit/9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:03Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"rule_name":"main"}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}

        '
    headers:
      content-length:
      - '1006'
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","message":"Initial
        commit\n","url":"http://127.0.0.1:40035/alice/tc87606a-1/commit/9e1b492956c7f8b0d95a1f3c5d935e9f55f22e14","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:03Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"main"}

        '
    headers:
      content-length:
      - '742'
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}]

        '
    headers:
      content-length:
      - '1008'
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}]

        '
    headers:
      content-length:
      - '1008'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"rule_name":"release/*"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '{"branch_name":"","rule_name":"release/*","priority":2,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}

        '
    headers:
      content-length:
      - '1007'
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"},{"branch_name":"","rule_name":"release/*","priority":2,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}]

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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"},{"branch_name":"","rule_name":"release/*","priority":2,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}]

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
    method: DELETE
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections/release%2F%2A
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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branches/mian
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40035/api/swagger"}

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
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"main","rule_name":"main","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}]

        '
    headers:
      content-length:
      - '1008'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"rule_name":"mian"}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40035/api/v1/repos/alice/tc87606a-1/branch_protections
  response:
    body:
      string: '{"branch_name":"mian","rule_name":"mian","priority":2,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T19:28:04Z","updated_at":"2027-01-04T19:28:04Z"}

        '
    headers:
      content-length:
      - '1006'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
version: 1
