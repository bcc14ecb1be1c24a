interactions:
- request:
    body: '{"name":"t5cd9020-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","last_committer_date":"2027-01-04T18:44:53Z","last_author_date":"2027-01-04T18:44:53Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/1f49106c561f7d4bf06a77ac75b4e89cf7112301","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:53Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"app.py","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '153'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"2a102a4fa170ca3dc02ab8d2b010185ed1016a86","last_commit_sha":"9a2fee246c0d78378ff365d4169bb375d3041489","last_committer_date":"2027-01-04T18:44:54Z","last_author_date":"2027-01-04T18:44:54Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo=","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","download_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","html":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/9a2fee246c0d78378ff365d4169bb375d3041489","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/a078d2655388e8d1661a72308cf35589c5d0213a","sha":"a078d2655388e8d1661a72308cf35589c5d0213a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"feature","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:54Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:54Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '1072'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"reviewers":["bob"]}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '832'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
  response:
    body:
      string: 'diff --git a/app.py b/app.py

        new file mode 100644

        index 0000000..2a102a4

        --- /dev/null

        +++ b/app.py

        @@ -0,0 +1,2 @@

        +name = ''app''

        +limit = 1

        '
    headers:
      content-length:
      - '141'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/9a2fee246c0d78378ff365d4169bb375d3041489","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '834'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
  response:
    body:
      string: 'diff --git a/app.py b/app.py

        new file mode 100644

        index 0000000..2a102a4

        --- /dev/null

        +++ b/app.py

        @@ -0,0 +1,2 @@

        +name = ''app''

        +limit = 1

        '
    headers:
      content-length:
      - '141'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/9a2fee246c0d78378ff365d4169bb375d3041489","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:55Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"See the inline comments.","comments":[{"body":"Too low.","new_position":2,"path":"app.py"}],"commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","event":"REQUEST_CHANGES"}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '960'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1791'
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
    uri: http://127.0.0.1:46419/api/v1/version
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":13,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","path":"app.py","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1013'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":11,"type":"pull_push","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"9a2fee246c0d78378ff365d4169bb375d3041489\"]}","created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:54Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":12,"type":"review_request","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":14,"type":"review","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/commit/9a2fee246c0d78378ff365d4169bb375d3041489/app.py","contents_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=9a2fee246c0d78378ff365d4169bb375d3041489","raw_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/commit/9a2fee246c0d78378ff365d4169bb375d3041489/app.py"}]

        '
    headers:
      content-length:
      - '435'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=1f49106c561f7d4bf06a77ac75b4e89cf7112301&stat=false&verification=false&files=false&page=1&limit=1&not=9a2fee246c0d78378ff365d4169bb375d3041489
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '0'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/9a2fee246c0d78378ff365d4169bb375d3041489/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/9a2fee246c0d78378ff365d4169bb375d3041489","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/9a2fee246c0d78378ff365d4169bb375d3041489/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/9a2fee246c0d78378ff365d4169bb375d3041489","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/9a2fee246c0d78378ff365d4169bb375d3041489","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/9a2fee246c0d78378ff365d4169bb375d3041489","sha":"9a2fee246c0d78378ff365d4169bb375d3041489","created":"2027-01-04T18:44:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","message":"Initial
        commit\n","url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/1f49106c561f7d4bf06a77ac75b4e89cf7112301","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:44:53Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"316a2ce93ba5356e308cf87343924d242b58929a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:55Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"reviewers":["bob"]}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '832'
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
    uri: http://127.0.0.1:46419/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1795'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/316a2ce93ba5356e308cf87343924d242b58929a","sha":"316a2ce93ba5356e308cf87343924d242b58929a","created":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/316a2ce93ba5356e308cf87343924d242b58929a","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/316a2ce93ba5356e308cf87343924d242b58929a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:55Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/316a2ce93ba5356e308cf87343924d242b58929a","sha":"316a2ce93ba5356e308cf87343924d242b58929a","created":"2027-01-04T18:44:55Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"316a2ce93ba5356e308cf87343924d242b58929a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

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
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '00501f49106c561f7d4bf06a77ac75b4e89cf7112301 HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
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

      0032want 1f49106c561f7d4bf06a77ac75b4e89cf7112301

      0032want 316a2ce93ba5356e308cf87343924d242b58929a

      0032want 9a2fee246c0d78378ff365d4169bb375d3041489

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '233'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGIBUEFDSwAAAAIAAAADnw14nJ2LQQrCMBBF9zlF9oIk7SSTARFdeAFv
        MJ1MsNDaEiJ6fFu8gX/3/uO1qmqpjxBzAhDykELqcgyKIfZAPrCkAZmgk2xWrvps1pdNuCgh+oIZ
        huIiI7JgGEATSUHvu955w6/2WKq9TqOovX14Xie1J97xoj88yjKfrUcil1JHwR7cNrO989ia/hWb
        u77rXj+/QcFCSOsEgBd4nLvPeJdRt6QoNVUh0cDcIsXIzNTU2MIi1SLF0MzMMNHcyNjAIjnN2NTU
        wjLZNMXAyNA4caJuMqPJxIk2AiYK2gZAwMXlnJGYl57KBQAmqhQqlQt4nJ2MwQrCMBBE7/mKvQuy
        pppkQcQeevAz1jKLgcRKieDnG+kfOKd5D2baCpBnnFg5GszUEIPI3YZkdmQfNXDoJUDV6bs9lpXG
        kmfQ9NH6KqCz/vCKDffzUi90iCKckpeBdtzjuq25Nfw1drdnblkLbS/uCxx3OB96SRC9y2I7IbvG
        f/5XSR2xii6KMDAwNgHmMDAwMA==
    headers:
      content-length:
      - '418'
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

      0032want 316a2ce93ba5356e308cf87343924d242b58929a

      0032want 9a2fee246c0d78378ff365d4169bb375d3041489

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '199'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5YTJmZWUyNDZjMGQ3ODM3OGZmMzY1ZDQxNjli
        YjM3NWQzMDQxNDg5MDAzNHNoYWxsb3cgMzE2YTJjZTkzYmE1MzU2ZTMwOGNmODczNDM5MjRkMjQy
        YjU4OTI5YTAwMDEwMDBkcGFja2ZpbGUKMDFhNQFQQUNLAAAAAgAAAASfDXicnYtBCsIwEEX3OUX2
        giTtJJMBEV14AW8wnUyw0NoSInp8W7yBf/f+47WqaqmPEHMCEPKQQupyDIoh9kA+sKQBmaCTbFau
        +mzWl024KCH6ghmG4iIjsmAYQBNJQe+73nnDr/ZYqr1Oo6i9fXheJ7Un3vGiPzzKMp+tRyKXUkfB
        Htw2s73z2Jr+FZu7vuteP79BwUJI6wSAF3icu894l1G3pCg1VSHRwNwixcjM1NTYwiLVIsXQzMww
        0dzI2MAiOc3Y1NTCMtk0xcDI0Dhxom4yo8nEiTYCJgraBkDAxeWckZiXnsoFACaqFCqjBHicMzQw
        MDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQqqCgQK+gkiGgJsnjUvDDLbff7eL/cHhC
        8vZ86WwAit8dO6MEeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCqoKBAr6CS
        QUtAy39hwSnbA1o7Lm0QkIi7yJjVBgBm4BpetiVLTx5XIYhitFkyi4/P5N196DAwMDYBwDAwMDA=
    headers:
      content-length:
      - '569'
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

      0032want 2a102a4fa170ca3dc02ab8d2b010185ed1016a86

      0032want 507c6248d253e1b4dbeeba0ff0c39063b76f1b6b

      0009done

      0000'
    headers:
      content-length:
      - '165'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNjIBUEFDSwAAAAIAAAACtwF4nMtLzE1VsFVQTywoUOfKyczNLAHyDLkA
        VWcGj7cBeJzLS8xNVbBVUE8sKFDnysnMzSwB8ky5AFVvBpNZKENn1q+rBelirk+5v9W02j5JMDAw
        NgEbMDAwMA==
    headers:
      content-length:
      - '121'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":true,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1793'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"316a2ce93ba5356e308cf87343924d242b58929a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"316a2ce93ba5356e308cf87343924d242b58929a","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"316a2ce93ba5356e308cf87343924d242b58929a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '929'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"}],"branch":"main"}'
    headers:
      content-length:
      - '255'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","last_committer_date":"2027-01-04T18:44:57Z","last_author_date":"2027-01-04T18:44:57Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/252f2d0a5661fb5b75ff170b664b208d0d4941d4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/db7631032070dc0355507c2311a4484d67bc9767","sha":"db7631032070dc0355507c2311a4484d67bc9767","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:56Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"316a2ce93ba5356e308cf87343924d242b58929a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1886'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":13,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:56Z","path":"app.py","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1013'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"316a2ce93ba5356e308cf87343924d242b58929a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":12,"type":"review_request","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":14,"type":"review","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:55Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":15,"type":"review_request","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":16,"type":"pull_push","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"316a2ce93ba5356e308cf87343924d242b58929a\"]}","created_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":17,"type":"pull_push","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":true,\"commit_ids\":[\"9a2fee246c0d78378ff365d4169bb375d3041489\",\"316a2ce93ba5356e308cf87343924d242b58929a\"]}","created_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":18,"type":"review","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '6'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/commit/316a2ce93ba5356e308cf87343924d242b58929a/app.py","contents_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=316a2ce93ba5356e308cf87343924d242b58929a","raw_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/commit/316a2ce93ba5356e308cf87343924d242b58929a/app.py"}]

        '
    headers:
      content-length:
      - '435'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=252f2d0a5661fb5b75ff170b664b208d0d4941d4&stat=false&verification=false&files=false&page=1&limit=1&not=316a2ce93ba5356e308cf87343924d242b58929a
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"2027-01-04T18:44:57Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/252f2d0a5661fb5b75ff170b664b208d0d4941d4","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"2027-01-04T18:44:57Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/316a2ce93ba5356e308cf87343924d242b58929a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"316a2ce93ba5356e308cf87343924d242b58929a","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/316a2ce93ba5356e308cf87343924d242b58929a","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/316a2ce93ba5356e308cf87343924d242b58929a/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","message":"Change\n","url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/252f2d0a5661fb5b75ff170b664b208d0d4941d4","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:44:57Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/316a2ce93ba5356e308cf87343924d242b58929a","sha":"316a2ce93ba5356e308cf87343924d242b58929a","created":"2027-01-04T18:44:55Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/316a2ce93ba5356e308cf87343924d242b58929a","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/316a2ce93ba5356e308cf87343924d242b58929a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:55Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/316a2ce93ba5356e308cf87343924d242b58929a","sha":"316a2ce93ba5356e308cf87343924d242b58929a","created":"2027-01-04T18:44:55Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050252f2d0a5661fb5b75ff170b664b208d0d4941d4 HEAD symref-target:refs/heads/main

        003d252f2d0a5661fb5b75ff170b664b208d0d4941d4 refs/heads/main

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

      0032want 252f2d0a5661fb5b75ff170b664b208d0d4941d4

      0032have 1f49106c561f7d4bf06a77ac75b4e89cf7112301

      0032have 316a2ce93ba5356e308cf87343924d242b58929a

      0032have 9a2fee246c0d78378ff365d4169bb375d3041489

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '283'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjcBUEFDSwAAAAIAAAABnQ14nJ2LSQoCMRAA73lF7oJ0Z+sERBTxIUmn
        4ww4C0MEn++IP7BuVVB9E9G1ULAI1gBBZbDeeyA2FjE7F10NVDhRILXmTeausbmEENgHbFRdaRAy
        UWbyxUlM3AjRWECVX31YNn19jiz6/s7T+hR9yl+9yE+PvExnjZQSxGgS6QPsqL1OY+/y16xuQ54f
        oj5/7kB9gmCqSdxeQ9bcR0lsvbn91H41kzAwMDYBATAwMDA=
    headers:
      content-length:
      - '206'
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

      0032want 1f49106c561f7d4bf06a77ac75b4e89cf7112301

      0032want 252f2d0a5661fb5b75ff170b664b208d0d4941d4

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '199'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAyNTJmMmQwYTU2NjFmYjViNzVmZjE3MGI2NjRi
        MjA4ZDBkNDk0MWQ0MDAzNHNoYWxsb3cgMWY0OTEwNmM1NjFmN2Q0YmYwNmE3N2FjNzViNGU4OWNm
        NzExMjMwMTAwMDEwMDBkcGFja2ZpbGUKMDIwNAFQQUNLAAAAAgAAAAadDXicnYtJCgIxEADveUXu
        gnRn6wREFPEhSafjDDgLQwSf74g/sG5VUH0T0bVQsAjWAEFlsN57IDYWMTsXXQ1UOFEgteZN5q6x
        uYQQ2AdsVF1pEDJRZvLFSUzcCNFYQJVffVg2fX2OLPr+ztP6FH3KX73IT4+8TGeNlBLEaBLpA+yo
        vU5j7/LXrG5Dnh+iPn/uQH2VC3icnYzBCsIwEETv+Yq9C7KmmmRBxB568DPWMouBxEqJ4Ocb6R84
        p3kPZtoKkGecWDkazNQQg8jdhmR2ZB81cOglQNXpuz2WlcaSZ9D00foqoLP+8IoN9/NSL3SIIpyS
        l4F23OO6rbk1/DV2t2duWQttL+4LHHc4H6IEeJwzMQACBb30zJLURIaOWX/Pmq2ueR4hbJk/2fbe
        C+mo69GGBgZmJiYKiXolFSUMYWqrP3zXi7i+MNise2ntlmPFBx4WAgBYXBxMpAJ4nDMxAAKF8vyi
        7LSc/PJiht9fK1fPluOxK1GQcXrowPzmer+WGgDwuA3SogJ4nDM0MDAzMVFIztSrzM1hOBi7KsGp
        c9lSCRM3t5TXs+9J5xifBgDDvQz/oQJ4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+
        8LAQAMXjDoBTfZIk0HeXOk5Vo93Kc6mZQbdhMDAwNgF0MDAwMA==
    headers:
      content-length:
      - '664'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"316a2ce93ba5356e308cf87343924d242b58929a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits?sha=252f2d0a5661fb5b75ff170b664b208d0d4941d4&stat=false&verification=false&files=false&page=1&limit=1&not=316a2ce93ba5356e308cf87343924d242b58929a
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"2027-01-04T18:44:57Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/252f2d0a5661fb5b75ff170b664b208d0d4941d4","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:57Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"2027-01-04T18:44:57Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/1f49106c561f7d4bf06a77ac75b4e89cf7112301","sha":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    headers:
      content-length:
      - '0'
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/update?style=merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1f49106c561f7d4bf06a77ac75b4e89cf7112301","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:44:56Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=f5ce021c65f6c7cd6bbca66a2c5226e30af725ed&page=1&limit=50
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:44:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=f5ce021c65f6c7cd6bbca66a2c5226e30af725ed&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:45:01Z","completed_at":"2027-01-04T18:45:01Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/statuses/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:45:01Z","updated_at":"2027-01-04T18:45:01Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/jobs/2","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","head_branch":"feature","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:45:01Z","started_at":"2027-01-04T18:45:01Z","completed_at":"2027-01-04T18:45:01Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '614'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:45:01Z","completed_at":"2027-01-04T18:45:01Z"},{"id":1,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:44:58Z","completed_at":"2027-01-04T18:44:58Z"}],"total_count":2}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:45:01.3432460Z make test

        2027-01-04T18:45:01.3432460Z app.py:2: error: limit must be even

        '
    headers:
      content-disposition:
      - attachment; filename="ci-test-2.log"; filename*=UTF-8''ci-test-2.log
      content-length:
      - '104'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"9a2fee246c0d78378ff365d4169bb375d3041489","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:44:55Z","updated_at":"2027-01-04T18:44:56Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"316a2ce93ba5356e308cf87343924d242b58929a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:44:56Z","updated_at":"2027-01-04T18:44:56Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1886'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","message":"Change\n","url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/252f2d0a5661fb5b75ff170b664b208d0d4941d4","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:44:57Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/statuses/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:45:01Z","updated_at":"2027-01-04T18:45:01Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","message":"Merge
        branch ''main'' into feature\n","url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:44:59Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '757'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=f5ce021c65f6c7cd6bbca66a2c5226e30af725ed
  response:
    body:
      string: 'name = ''app''

        limit = 5

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '23'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"507c6248d253e1b4dbeeba0ff0c39063b76f1b6b"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"app.py","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","sha":"507c6248d253e1b4dbeeba0ff0c39063b76f1b6b"}],"branch":"feature","message":"Even"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"b6d6f135096407f3696cff97ab70f3e41fc373b8","last_commit_sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","last_committer_date":"2027-01-04T18:45:01Z","last_author_date":"2027-01-04T18:45:01Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","download_url":"http://127.0.0.1:46419/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","html":"http://127.0.0.1:46419/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:01Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","created":"0001-01-01T00:00:00Z"}],"message":"Even\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/cfea528c34772697d829b801c3fcda2fd55e7fa5","sha":"cfea528c34772697d829b801c3fcda2fd55e7fa5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=5b79cd58356286bdcc5abbf0c51b3da2b8f18677&page=1&limit=50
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=5b79cd58356286bdcc5abbf0c51b3da2b8f18677&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:45:02Z","completed_at":"2027-01-04T18:45:02Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/statuses/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:45:02Z","updated_at":"2027-01-04T18:45:02Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/jobs/3","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/3/jobs/0","run_id":3,"run_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","head_branch":"feature","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:45:02Z","started_at":"2027-01-04T18:45:02Z","completed_at":"2027-01-04T18:45:02Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '614'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:45:02Z","completed_at":"2027-01-04T18:45:02Z"},{"id":2,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f5ce021c65f6c7cd6bbca66a2c5226e30af725ed","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:45:01Z","completed_at":"2027-01-04T18:45:01Z"},{"id":1,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:44:58Z","completed_at":"2027-01-04T18:44:58Z"}],"total_count":3}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:02Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/statuses/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:45:02Z","updated_at":"2027-01-04T18:45:02Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46419/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:03Z","merge_commit_sha":"7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"refs/pull/1/head","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:46419/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:53Z","updated_at":"2027-01-04T18:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","due_date":null,"created_at":"2027-01-04T18:44:54Z","updated_at":"2027-01-04T18:45:04Z","closed_at":"2027-01-04T18:45:03Z","pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:46419/api/swagger"}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/branches
  response:
    body:
      string: '[{"name":"main","commit":{"id":"7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","message":"Merge
        pull request ''Change'' (#1) from feature into main\n","url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:45:03Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}]

        '
    headers:
      content-length:
      - '779'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca
  response:
    body:
      string: '{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","sha":"7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","created":"2027-01-04T18:45:03Z","html_url":"http://127.0.0.1:46419/alice/t5cd9020-1/commit/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:03Z"},"message":"Merge
        pull request ''Change'' (#1) from feature into main\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/trees/7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","sha":"7f39b4ff076fe8243c7ac2ca9c05c5b4d4e1c4ca","created":"2027-01-04T18:45:03Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/252f2d0a5661fb5b75ff170b664b208d0d4941d4","sha":"252f2d0a5661fb5b75ff170b664b208d0d4941d4","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/git/commits/5b79cd58356286bdcc5abbf0c51b3da2b8f18677","sha":"5b79cd58356286bdcc5abbf0c51b3da2b8f18677","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"app.py","status":"added"}],"stats":{"total":2,"additions":2,"deletions":0}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=main
  response:
    body:
      string: 'name = ''app''

        limit = 6

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '23'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b6d6f135096407f3696cff97ab70f3e41fc373b8"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
