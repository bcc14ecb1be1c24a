interactions:
- request:
    body: '{"name":"t2a31f49-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44245/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"09f84cd8cd28156472d148906d6229d346293883","last_committer_date":"2027-01-04T18:48:28Z","last_author_date":"2027-01-04T18:48:28Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/09f84cd8cd28156472d148906d6229d346293883","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:28Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","last_committer_date":"2027-01-04T18:48:30Z","last_author_date":"2027-01-04T18:48:30Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"09f84cd8cd28156472d148906d6229d346293883","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"09f84cd8cd28156472d148906d6229d346293883","due_date":null,"created_at":"2027-01-04T18:48:32Z","updated_at":"2027-01-04T18:48:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/collaborators/bob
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/collaborators/root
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","last_committer_date":"2027-01-04T18:48:34Z","last_author_date":"2027-01-04T18:48:34Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/c.txt?ref=main","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/main/c.txt","git_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/branch/main/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/c.txt?ref=main","git":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:44245/alice/t2a31f49-1/src/branch/main/c.txt"}}],"commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7f656a4212caf5bbfc45aa90140c750dc8695c73","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/3219f9a239fdf53d0468d9d72c94e637ac7ead48","sha":"3219f9a239fdf53d0468d9d72c94e637ac7ead48","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":2,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","html_url":"","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929
  response:
    body:
      string: '{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"},{"id":2,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","html_url":"","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt","contents_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=7fb9b560d93e941f7c2bac506642fc6c17b5f929","raw_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"09f84cd8cd28156472d148906d6229d346293883","due_date":null,"created_at":"2027-01-04T18:48:32Z","updated_at":"2027-01-04T18:48:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":4,"type":"pull_push","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"7fb9b560d93e941f7c2bac506642fc6c17b5f929\"]}","created_at":"2027-01-04T18:48:33Z","updated_at":"2027-01-04T18:48:33Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"review","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"No.","created_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review_request","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits?sha=7f656a4212caf5bbfc45aa90140c750dc8695c73&stat=false&verification=false&files=false&page=1&limit=1&not=7fb9b560d93e941f7c2bac506642fc6c17b5f929
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7f656a4212caf5bbfc45aa90140c750dc8695c73","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","created":"2027-01-04T18:48:34Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/7f656a4212caf5bbfc45aa90140c750dc8695c73","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","created":"2027-01-04T18:48:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7f656a4212caf5bbfc45aa90140c750dc8695c73","message":"Change\n","url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:48:34Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","created":"2027-01-04T18:48:30Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929","commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/7fb9b560d93e941f7c2bac506642fc6c17b5f929","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","created":"2027-01-04T18:48:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt","contents_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=7fb9b560d93e941f7c2bac506642fc6c17b5f929","raw_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt"}]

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
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: '00507f656a4212caf5bbfc45aa90140c750dc8695c73 HEAD symref-target:refs/heads/main

        003d7f656a4212caf5bbfc45aa90140c750dc8695c73 refs/heads/main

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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/info/refs?service=git-upload-pack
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 7f656a4212caf5bbfc45aa90140c750dc8695c73

      0032want 7fb9b560d93e941f7c2bac506642fc6c17b5f929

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
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODcBUEFDSwAAAAIAAAADnQ14nJ2LQQrCMBAA73lF7oIkm22yCyKK+JAl
        u7WF1pYSwedb8QfObQambWY+QeSeBRL32ndJA2ZS1gKV0XIqUouJIrlVNns2H7gnrEpVgWKXsYBG
        JA5ZMwBrwgyciJKTVxuWzV+nsZq/v2VeJ/Mn+erFfnqsy3z2sTAHoi6iP4Qdt9d5bM3+mt1tkOfD
        3Af+8UDg6wSAE3icu8t4l1G3pCg1VcHMzMQgLcnAMC0tMdUwOSXF3Nwi0Tgt1cw0ycTMMs3MKNHU
        yNggJTVtom4yo8HEiTYCBgraBkDAxeWckZiXnsoFAGoNFZ2VC3icnYxLCsJAEET3c4reC6GNyXxA
        RBcucoxOqMaBGSOhBY/vSG5greo9qLINoJ4xsnBQqIoi+JRmPUXVgfsgnn0rHiJO3vZYN7qVvIDu
        H6mvAjrLD6/YsVvWeqFjSIljHDnSgVtcszWb4a+xm57ZshTaX9wXHAQ4HTIUuSF+oD9dbGUKCPWc
        W7jyxwkwMDA2AZswMDAw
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

      0032want 09f84cd8cd28156472d148906d6229d346293883

      0032want 7f656a4212caf5bbfc45aa90140c750dc8695c73

      0032want 7fb9b560d93e941f7c2bac506642fc6c17b5f929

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
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3ZmI5YjU2MGQ5M2U5NDFmN2MyYmFjNTA2NjQy
        ZmM2YzE3YjVmOTI5MDAzNHNoYWxsb3cgN2Y2NTZhNDIxMmNhZjViYmZjNDVhYTkwMTQwYzc1MGRj
        ODY5NWM3MzAwMzRzaGFsbG93IDA5Zjg0Y2Q4Y2QyODE1NjQ3MmQxNDg5MDZkNjIyOWQzNDYyOTM4
        ODMwMDAxMDAwZHBhY2tmaWxlCjAyNDEBUEFDSwAAAAIAAAAGnQ14nJ2LQQrCMBAA73lF7oIkm22y
        CyKK+JAlu7WF1pYSwedb8QfObQambWY+QeSeBRL32ndJA2ZS1gKV0XIqUouJIrlVNns2H7gnrEpV
        gWKXsYBGJA5ZMwBrwgyciJKTVxuWzV+nsZq/v2VeJ/Mn+erFfnqsy3z2sTAHoi6iP4Qdt9d5bM3+
        mt1tkOfD3Af+8UDg6wSAE3icu8t4l1G3pCg1VcHMzMQgLcnAMC0tMdUwOSXF3Nwi0Tgt1cw0ycTM
        Ms3MKNHUyNggJTVtom4yo8HEiTYCBgraBkDAxeWckZiXnsoFAGoNFZ2VC3icnYxLCsJAEET3c4re
        C6GNyXxARBcucoxOqMaBGSOhBY/vSG5greo9qLINoJ4xsnBQqIoi+JRmPUXVgfsgnn0rHiJO3vZY
        N7qVvIDuH6mvAjrLD6/YsVvWeqFjSIljHDnSgVtcszWb4a+xm57ZshTaX9wXHAQ4HaIEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCiIBmsQPt++uqNyUv+b7r++UMHz/ynbD3P
        mwB7xR4SogR4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKIgCazgu+T7KwZX
        tc+fCMty3vQ6NazjckchAHQgHQihAnicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7w
        sBAAxeMOgLS878zgp/g1opnuezG0hrVTzrkwMDA2ASswMDAw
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"09f84cd8cd28156472d148906d6229d346293883","due_date":null,"created_at":"2027-01-04T18:48:32Z","updated_at":"2027-01-04T18:48:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branch_protections
  response:
    body:
      string: '[{"branch_name":"","rule_name":"ma*","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":true,"status_check_contexts":["{lint,unit}
        *","e2e"],"required_approvals":1,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":true,"block_on_official_review_requests":true,"block_on_outdated_branch":true,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"*.md;
        B.*","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"},{"id":2,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","html_url":"","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7f656a4212caf5bbfc45aa90140c750dc8695c73","message":"Change\n","url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:48:34Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=50
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt","contents_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=7fb9b560d93e941f7c2bac506642fc6c17b5f929","raw_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"No.","commit_id":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"},{"id":2,"user":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","html_url":"","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","diff_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.diff","patch_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"09f84cd8cd28156472d148906d6229d346293883","due_date":null,"created_at":"2027-01-04T18:48:32Z","updated_at":"2027-01-04T18:48:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/src/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt","contents_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/contents/b.txt?ref=7fb9b560d93e941f7c2bac506642fc6c17b5f929","raw_url":"http://127.0.0.1:44245/alice/t2a31f49-1/raw/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929/b.txt"}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":4,"type":"pull_push","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"7fb9b560d93e941f7c2bac506642fc6c17b5f929\"]}","created_at":"2027-01-04T18:48:33Z","updated_at":"2027-01-04T18:48:33Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"review","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:44245/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"No.","created_at":"2027-01-04T18:48:35Z","updated_at":"2027-01-04T18:48:35Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review_request","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:44245/alice/t2a31f49-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:44245/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits?sha=7f656a4212caf5bbfc45aa90140c750dc8695c73&stat=false&verification=false&files=false&page=1&limit=1&not=7fb9b560d93e941f7c2bac506642fc6c17b5f929
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7f656a4212caf5bbfc45aa90140c750dc8695c73","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","created":"2027-01-04T18:48:34Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:34Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/7f656a4212caf5bbfc45aa90140c750dc8695c73","sha":"7f656a4212caf5bbfc45aa90140c750dc8695c73","created":"2027-01-04T18:48:34Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7f656a4212caf5bbfc45aa90140c750dc8695c73","message":"Change\n","url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7f656a4212caf5bbfc45aa90140c750dc8695c73","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:48:34Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":1,"enable_status_check":true,"status_check_contexts":["{lint,unit}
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","total_count":2,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"lint
        (push)","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"},{"id":2,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/statuses/7fb9b560d93e941f7c2bac506642fc6c17b5f929","context":"optional","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:48:36Z","updated_at":"2027-01-04T18:48:36Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a31f49-1","full_name":"alice/t2a31f49-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/languages","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1","link":"","ssh_url":"root@localhost:alice/t2a31f49-1.git","clone_url":"http://127.0.0.1:44245/alice/t2a31f49-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:28Z","updated_at":"2027-01-04T18:48:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929/status"}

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
    uri: http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","created":"2027-01-04T18:48:30Z","html_url":"http://127.0.0.1:44245/alice/t2a31f49-1/commit/7fb9b560d93e941f7c2bac506642fc6c17b5f929","commit":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/7fb9b560d93e941f7c2bac506642fc6c17b5f929","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:30Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/trees/7fb9b560d93e941f7c2bac506642fc6c17b5f929","sha":"7fb9b560d93e941f7c2bac506642fc6c17b5f929","created":"2027-01-04T18:48:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:44245/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44245/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:48:17Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:44245/api/v1/repos/alice/t2a31f49-1/git/commits/09f84cd8cd28156472d148906d6229d346293883","sha":"09f84cd8cd28156472d148906d6229d346293883","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/git-upload-pack
  response:
    body:
      string: '00507f656a4212caf5bbfc45aa90140c750dc8695c73 HEAD symref-target:refs/heads/main

        003d7f656a4212caf5bbfc45aa90140c750dc8695c73 refs/heads/main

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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:44245/alice/t2a31f49-1.git/info/refs?service=git-upload-pack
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
version: 1
