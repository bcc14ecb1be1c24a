interactions:
- request:
    body: '{"name":"t2a31f49-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"b25lCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","last_committer_date":"2027-01-04T18:25:14Z","last_author_date":"2027-01-04T18:25:14Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/ce88f01d302736c9f5b20077810052ef4ef15e00","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1834'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","last_committer_date":"2027-01-04T18:25:14Z","last_author_date":"2027-01-04T18:25:14Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2038'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"feature","base":"main","title":"Change","body":"Why."}'
    headers:
      content-length:
      - '63'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ce88f01d302736c9f5b20077810052ef4ef15e00","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:15Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/collaborators/root
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c.txt","content":"dGhyZWUK"}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","last_committer_date":"2027-01-04T18:25:15Z","last_author_date":"2027-01-04T18:25:15Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/c.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/main/c.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/branch/main/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/c.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:41921/alice/t2a31f49-1/src/branch/main/c.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/3219f9a239fdf53d0468d9d72c94e637ac7ead48","sha":"3219f9a239fdf53d0468d9d72c94e637ac7ead48","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2023'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"rule_name":"ma*","required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
      *","e2e"],"protected_file_patterns":"*.md; B.*","block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true}'
    headers:
      content-length:
      - '261'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}

        '
    headers:
      content-length:
      - '1025'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"event":"REQUEST_CHANGES","body":"No."}'
    headers:
      content-length:
      - '40'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews
  response:
    body:
      string: '{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"}

        '
    headers:
      content-length:
      - '938'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"reviewers":["root"]}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":4,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"}]

        '
    headers:
      content-length:
      - '825'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"failure","context":"lint (push)"}'
    headers:
      content-length:
      - '43'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}

        '
    headers:
      content-length:
      - '822'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"failure","context":"optional"}'
    headers:
      content-length:
      - '40'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad
  response:
    body:
      string: '{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}

        '
    headers:
      content-length:
      - '819'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"},{"id":4,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1761'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","raw_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt"}]

        '
    headers:
      content-length:
      - '431'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ce88f01d302736c9f5b20077810052ef4ef15e00","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}]

        '
    headers:
      content-length:
      - '1027'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":6,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad\"]}","created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":7,"type":"review","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"No.","created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":8,"type":"review_request","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","message":"Change\n","url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:15Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"ma*"}

        '
    headers:
      content-length:
      - '751'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","created":"2027-01-04T18:25:14Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","created":"2027-01-04T18:25:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits?sha=3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86&stat=false&verification=false&files=false&page=1&limit=1&not=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","created":"2027-01-04T18:25:15Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","created":"2027-01-04T18:25:15Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","raw_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt"}]

        '
    headers:
      content-length:
      - '431'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: '00503074d5b9bc2d5ea8685a5d7981d45432c5dbcd86 HEAD symref-target:refs/heads/main

        003d3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86

      0032want e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '183'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODcBUEFDSwAAAAIAAAADnQ14nJ2LWwrCMBAA/3OK/Rdk8+pmQUQRD7Im
        G1voixLB41vxBs7fDEzbVME7y5XFea6lRl8wdKlwIZc5aOdJMqmUkMwqm84NsqZU0RaPjnyXucaH
        QyRKFjE6rUGrjYpo5NX6ZYPrOGSF+1umdVQ4yVcv+tNjXqYzWGLGRNZGOOCO2es0tKZ/zebWy/xU
        8wFO80Fx6wSAE3icu8t4l1G3pCg1VcHMzMQgLcnAMC0tMdUwOSXF3Nwi0Tgt1cw0ycTMMs3MKNHU
        yNggJTVtom4yo8nEiTYCJgraBkDAxeWckZiXnsoFAGqhFaWVC3icnYzBCsIwEETv+Yq9C7Jpa9KA
        SD148DPWMouBxJaygp9vpH/gnOY9mLENoI5xYuGoUBVFDCk9tB9VB+6iBA6tBIg4edtz2eha8gy6
        faSuBXSWH07Y8Tgv9UI+psRj9H6gA7e4Zms2w19jd39ly1Jof3FfGIg4DexzUgfEzd2F7gUO5Nb9
        tuSZdKcwMDA2AZ4wMDAw
    headers:
      content-length:
      - '414'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86

      0032want ce88f01d302736c9f5b20077810052ef4ef15e00

      0032want e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '249'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlMWJkZDU4YWQ5ZDQwYmNhMjRiZjcwYzlmOTEw
        OWJjNzRmODcxNmFkMDAzNHNoYWxsb3cgY2U4OGYwMWQzMDI3MzZjOWY1YjIwMDc3ODEwMDUyZWY0
        ZWYxNWUwMDAwMzRzaGFsbG93IDMwNzRkNWI5YmMyZDVlYTg2ODVhNWQ3OTgxZDQ1NDMyYzVkYmNk
        ODYwMDAxMDAwZHBhY2tmaWxlCjAyNDEBUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBAA/3OK/Rdk8+pm
        QUQRD7ImG1voixLB41vxBs7fDEzbVME7y5XFea6lRl8wdKlwIZc5aOdJMqmUkMwqm84NsqZU0RaP
        jnyXucaHQyRKFjE6rUGrjYpo5NX6ZYPrOGSF+1umdVQ4yVcv+tNjXqYzWGLGRNZGOOCO2es0tKZ/
        zebWy/xU8wFO80FxlQt4nJ2MwQrCMBBE7/mKvQuyaWvSgEg9ePAz1jKLgcSWsoKfb6R/4JzmPZix
        DaCOcWLhqFAVRQwpPbQfVQfuogQOrQSIOHnbc9noWvIMun2krgV0lh9O2PE4L/VCPqbEY/R+oAO3
        uGZrNsNfY3d/ZctSaH9xXxiIOA3rBIENeJy7y3iXUbekKDVVwczMxCAtycAwLS0x1TA5JcXc3CLR
        OC3VzDTJxMwyzcwo0dTI2CAlNW2ibjKjycSJNgImCtoGQMDF5ZyRmJeeygUAaqEVpaIEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCiIBmsQPt++uqNyUv+b7r++UMHz/ynbD3P
        mwB7xR4SoQJ4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LAQAMXjDoCiBHicMzQw
        MDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQoiAJrOC75PsrBle1z58Iy3Le9Do1rONy
        RyEAdCAdCGa92YfULxDcSI0N/6ioMsGG3XEwMDA2AW8wMDAw
    headers:
      content-length:
      - '777'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ce88f01d302736c9f5b20077810052ef4ef15e00","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"Do":"merge","head_commit_id":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/merge
  response:
    body:
      string: '{"message":"Not all required status checks successful","url":"http://127.0.0.1:41921/api/swagger"}

        '
    headers:
      content-length:
      - '99'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 405
      message: Method Not Allowed
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ce88f01d302736c9f5b20077810052ef4ef15e00","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}]

        '
    headers:
      content-length:
      - '1027'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"},{"id":4,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1761'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","message":"Change\n","url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:15Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"ma*"}

        '
    headers:
      content-length:
      - '751'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","raw_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt"}]

        '
    headers:
      content-length:
      - '431'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"},{"id":4,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1763'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/src/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","raw_url":"http://127.0.0.1:41921/alice/t2a31f49-1/raw/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/b.txt"}]

        '
    headers:
      content-length:
      - '431'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ce88f01d302736c9f5b20077810052ef4ef15e00","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":6,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad\"]}","created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":7,"type":"review","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"No.","created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":8,"type":"review_request","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:41921/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:41921/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits?sha=3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86&stat=false&verification=false&files=false&page=1&limit=1&not=e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","created":"2027-01-04T18:25:15Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","sha":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","created":"2027-01-04T18:25:15Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/statuses/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:16Z","updated_at":"2027-01-04T18:25:16Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:41921/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","created":"2027-01-04T18:25:14Z","html_url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/trees/e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","sha":"e1bdd58ad9d40bca24bf70c9f9109bc74f8716ad","created":"2027-01-04T18:25:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/git/commits/ce88f01d302736c9f5b20077810052ef4ef15e00","sha":"ce88f01d302736c9f5b20077810052ef4ef15e00","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","message":"Change\n","url":"http://127.0.0.1:41921/alice/t2a31f49-1/commit/3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:15Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '748'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41921/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: '00503074d5b9bc2d5ea8685a5d7981d45432c5dbcd86 HEAD symref-target:refs/heads/main

        003d3074d5b9bc2d5ea8685a5d7981d45432c5dbcd86 refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
