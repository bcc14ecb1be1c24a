interactions:
- request:
    body: '{"name":"te8a45cc-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","last_committer_date":"2027-01-04T18:45:24Z","last_author_date":"2027-01-04T18:45:24Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46419/alice/te8a45cc-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents/a.txt?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46419/alice/te8a45cc-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/commits/d5f2f13b92cfb73ec94447ec96b733d2da995c2b","sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/d5f2f13b92cfb73ec94447ec96b733d2da995c2b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:24Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","last_committer_date":"2027-01-04T18:45:24Z","last_author_date":"2027-01-04T18:45:24Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:46419/alice/te8a45cc-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:46419/alice/te8a45cc-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/commits/bba6b988b1fac37b200333adf1b2122fdc55c8f2","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:24Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/commits/d5f2f13b92cfb73ec94447ec96b733d2da995c2b","sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/pulls
  response:
    body:
      string: '{"id":16,"url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","due_date":null,"created_at":"2027-01-04T18:45:24Z","updated_at":"2027-01-04T18:45:25Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"rule_name":"feature"}'
    headers:
      content-length:
      - '23'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branch_protections
  response:
    body:
      string: '{"branch_name":"feature","rule_name":"feature","priority":1,"enable_push":false,"enable_push_whitelist":false,"push_whitelist_usernames":[],"push_whitelist_teams":[],"push_whitelist_deploy_keys":false,"enable_force_push":false,"enable_force_push_allowlist":false,"force_push_allowlist_usernames":[],"force_push_allowlist_teams":[],"force_push_allowlist_deploy_keys":false,"enable_merge_whitelist":false,"merge_whitelist_usernames":[],"merge_whitelist_teams":[],"enable_status_check":false,"status_check_contexts":null,"required_approvals":0,"enable_approvals_whitelist":false,"approvals_whitelist_username":[],"approvals_whitelist_teams":[],"block_on_rejected_reviews":false,"block_on_official_review_requests":false,"block_on_outdated_branch":false,"dismiss_stale_approvals":false,"ignore_stale_approvals":false,"require_signed_commits":false,"protected_file_patterns":"","unprotected_file_patterns":"","block_admin_merge_override":false,"created_at":"2027-01-04T18:45:25Z","updated_at":"2027-01-04T18:45:25Z"}

        '
    headers:
      content-length:
      - '1012'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/pulls/1
  response:
    body:
      string: '{"id":16,"url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","due_date":null,"created_at":"2027-01-04T18:45:24Z","updated_at":"2027-01-04T18:45:25Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":16,"url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","due_date":null,"created_at":"2027-01-04T18:45:24Z","updated_at":"2027-01-04T18:45:25Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/commits/bba6b988b1fac37b200333adf1b2122fdc55c8f2/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","total_count":0,"statuses":null,"repository":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/commits/bba6b988b1fac37b200333adf1b2122fdc55c8f2","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/commits/bba6b988b1fac37b200333adf1b2122fdc55c8f2/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/pulls/1/merge
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/pulls/1
  response:
    body:
      string: '{"id":16,"url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/te8a45cc-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:25Z","merge_commit_sha":"c639f5d3f151785c4e15aa28a35a0b29b027de8c","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"c639f5d3f151785c4e15aa28a35a0b29b027de8c","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te8a45cc-1","full_name":"alice/te8a45cc-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/languages","html_url":"http://127.0.0.1:46419/alice/te8a45cc-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1","link":"","ssh_url":"root@localhost:alice/te8a45cc-1.git","clone_url":"http://127.0.0.1:46419/alice/te8a45cc-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:23Z","updated_at":"2027-01-04T18:45:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d5f2f13b92cfb73ec94447ec96b733d2da995c2b","due_date":null,"created_at":"2027-01-04T18:45:24Z","updated_at":"2027-01-04T18:45:25Z","closed_at":"2027-01-04T18:45:25Z","pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/te8a45cc-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"bba6b988b1fac37b200333adf1b2122fdc55c8f2","message":"Change\n","url":"http://127.0.0.1:46419/alice/te8a45cc-1/commit/bba6b988b1fac37b200333adf1b2122fdc55c8f2","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:24Z","added":null,"removed":null,"modified":null},"protected":true,"required_approvals":0,"enable_status_check":false,"status_check_contexts":null,"user_can_push":false,"user_can_merge":true,"effective_branch_protection_name":"feature"}

        '
    headers:
      content-length:
      - '740'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
