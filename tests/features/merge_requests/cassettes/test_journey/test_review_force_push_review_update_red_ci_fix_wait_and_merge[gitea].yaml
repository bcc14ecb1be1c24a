interactions:
- request:
    body: '{"name":"t5cd9020-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"da18c6b027550e170f81ab065581a7483ad86386","last_committer_date":"2027-01-04T19:27:35Z","last_author_date":"2027-01-04T19:27:35Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/da18c6b027550e170f81ab065581a7483ad86386","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:35Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:35Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/collaborators/bob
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"2a102a4fa170ca3dc02ab8d2b010185ed1016a86","last_commit_sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","last_committer_date":"2027-01-04T19:27:36Z","last_author_date":"2027-01-04T19:27:36Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo=","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","download_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","html":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/f3e6353eade94476e3a66f58223e3dfdb111b610","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/a078d2655388e8d1661a72308cf35589c5d0213a","sha":"a078d2655388e8d1661a72308cf35589c5d0213a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:38Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:38Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/f3e6353eade94476e3a66f58223e3dfdb111b610","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/f3e6353eade94476e3a66f58223e3dfdb111b610","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    body: '{"body":"See the inline comments.","comments":[{"body":"Too low.","new_position":2,"path":"app.py"}],"commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","event":"REQUEST_CHANGES"}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":19,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","path":"app.py","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/version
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/commit/f3e6353eade94476e3a66f58223e3dfdb111b610/app.py","contents_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=f3e6353eade94476e3a66f58223e3dfdb111b610","raw_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/commit/f3e6353eade94476e3a66f58223e3dfdb111b610/app.py"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":17,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"f3e6353eade94476e3a66f58223e3dfdb111b610\"]}","created_at":"2027-01-04T19:27:38Z","updated_at":"2027-01-04T19:27:38Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":18,"type":"review_request","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=da18c6b027550e170f81ab065581a7483ad86386&stat=false&verification=false&files=false&page=1&limit=1&not=f3e6353eade94476e3a66f58223e3dfdb111b610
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/f3e6353eade94476e3a66f58223e3dfdb111b610/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/f3e6353eade94476e3a66f58223e3dfdb111b610/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"da18c6b027550e170f81ab065581a7483ad86386","message":"Initial
        commit\n","url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/da18c6b027550e170f81ab065581a7483ad86386","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:27:35Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/f3e6353eade94476e3a66f58223e3dfdb111b610","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/f3e6353eade94476e3a66f58223e3dfdb111b610","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:36Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/f3e6353eade94476e3a66f58223e3dfdb111b610","sha":"f3e6353eade94476e3a66f58223e3dfdb111b610","created":"2027-01-04T19:27:36Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","created":"2027-01-04T19:27:40Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/53993b4cf84e5997d979a33df0c03a0c7e41485d","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:40Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/53993b4cf84e5997d979a33df0c03a0c7e41485d","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","created":"2027-01-04T19:27:40Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:42Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050da18c6b027550e170f81ab065581a7483ad86386 HEAD symref-target:refs/heads/main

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

      0032want 53993b4cf84e5997d979a33df0c03a0c7e41485d

      0032want da18c6b027550e170f81ab065581a7483ad86386

      0032want f3e6353eade94476e3a66f58223e3dfdb111b610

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGMBUEFDSwAAAAIAAAADnw14nJ2LSwoCMRAF9zlF9oJ0JulOB0R04QW8
        QU/S4sD8CBE9vjN4A9/mUQXVqqpNngIVDiEnFxi5K4QakXxIDiVzHyWFLhezStW52SKOM/XQRURQ
        F+HBTnogxO1jYC+FyTMZebXnUu11HLLa20emdVR7kh0v+sNjXqazdTElSMAE9gDbzGanoTX9KzZ3
        fde9nr8I0kHV7QSAFnicu894l1G3pCg1VSHRwNwixcjM1NTYwiLVIsXQzMww0dzI2MAiOc3Y1NTC
        Mtk0xcDI0Dhxom4Sk6nZxInWgqZmCtoGQMDF5ZyRmJeeygUATqgUmJULeJydjEEKAjEQBO95xdwF
        GVeT7ICIHjz4jHHpwUDiyjKCzzeyP7BPXQXdvgA0MCIrZ4OZGnISudt+NDvwkDVx6iVBNejbH/NC
        l1om0PWj7VVBR/3hGStup7mdaJdFWHiMkTbcE7ptxR1/jcPtWbxopfUlfAEbGDgZ8fJ2PyBM1HVF
        D3NXK0G1JC/W1jAwMDYBDjAwMDA=
    headers:
      content-length:
      - '419'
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

      0032want 53993b4cf84e5997d979a33df0c03a0c7e41485d

      0032want f3e6353eade94476e3a66f58223e3dfdb111b610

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmM2U2MzUzZWFkZTk0NDc2ZTNhNjZmNTgyMjNl
        M2RmZGIxMTFiNjEwMDAzNHNoYWxsb3cgNTM5OTNiNGNmODRlNTk5N2Q5NzlhMzNkZjBjMDNhMGM3
        ZTQxNDg1ZDAwMDEwMDBkcGFja2ZpbGUKMDFhNgFQQUNLAAAAAgAAAASfDXicnYtLCgIxEAX3OUX2
        gnQm6U4HRHThBbxBT9LiwPwIET2+M3gD3+ZRBdWqqk2eAhUOIScXGLkrhBqRfEgOJXMfJYUuF7NK
        1bnZIo4z9dBFRFAX4cFOeiDE7WNgL4XJMxl5tedS7XUcstrbR6Z1VHuSHS/6w2NeprN1MSVIwAT2
        ANvMZqehNf0rNnd9172evwjSQdXtBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibhKTqdnEidaCpmYK2gZAwMXlnJGYl57KBQBOqBSYowR4nDM0
        MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJIhoCbJ41Lwwy233+3i/3B4
        QvL2fOlsAIrfHTujBHicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQqqCgQK+g
        kkFLQMt/YcEp2wNaOy5tEJCIu8iY1QYAZuAaXtLM84QZzKDIyO93VqMhXlXuWNswMDA2AVcwMDAw
    headers:
      content-length:
      - '570'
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

      0032want 53993b4cf84e5997d979a33df0c03a0c7e41485d

      0032want f3e6353eade94476e3a66f58223e3dfdb111b610

      0032have 5626abf0f72e58d7a153368ba57db4c673c0e171

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '258'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmM2U2MzUzZWFkZTk0NDc2ZTNhNjZmNTgyMjNl
        M2RmZGIxMTFiNjEwMDAzNHNoYWxsb3cgNTM5OTNiNGNmODRlNTk5N2Q5NzlhMzNkZjBjMDNhMGM3
        ZTQxNDg1ZDAwMDEwMDBkcGFja2ZpbGUKMDFlNAFQQUNLAAAAAgAAAAafDXicnYtLCgIxEAX3OUX2
        gnQm6U4HRHThBbxBT9LiwPwIET2+M3gD3+ZRBdWqqk2eAhUOIScXGLkrhBqRfEgOJXMfJYUuF7NK
        1bnZIo4z9dBFRFAX4cFOeiDE7WNgL4XJMxl5tedS7XUcstrbR6Z1VHuSHS/6w2NeprN1MSVIwAT2
        ANvMZqehNf0rNnd9172evwjSQdXtBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibhKTqdnEidaCpmYK2gZAwMXlnJGYl57KBQBOqBSYowR4nDM0
        MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJIhoCbJ41Lwwy233+3i/3B4
        QvL2fOlsAIrfHTu3AXicy0vMTVWwVVBPLChQ58rJzM0sAfJMuQBVbwaTowR4nDM0MDAzMVFI1Cup
        KGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJJBS0DLf2HBKdsDWjsubRCQiLvImNUGAGbg
        Gl63AXicy0vMTVWwVVBPLChQ58rJzM0sAfIMuQBVZwaPQnAvjbY+0KVBjLXPrxdm/GNyZzAwMDYB
        AjAwMDA=
    headers:
      content-length:
      - '632'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":true,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","html_url":"","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"da18c6b027550e170f81ab065581a7483ad86386","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:42Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"53993b4cf84e5997d979a33df0c03a0c7e41485d","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"53993b4cf84e5997d979a33df0c03a0c7e41485d","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:43Z","updated_at":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-24","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","last_committer_date":"2027-01-04T19:27:43Z","last_author_date":"2027-01-04T19:27:43Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/ee18375447fef731b5cf5e39a84a6311dba6a3c8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/db7631032070dc0355507c2311a4484d67bc9767","sha":"db7631032070dc0355507c2311a4484d67bc9767","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"53993b4cf84e5997d979a33df0c03a0c7e41485d","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:43Z","updated_at":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-24","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":19,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:42Z","path":"app.py","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-19","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/commit/53993b4cf84e5997d979a33df0c03a0c7e41485d/app.py","contents_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=53993b4cf84e5997d979a33df0c03a0c7e41485d","raw_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/commit/53993b4cf84e5997d979a33df0c03a0c7e41485d/app.py"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:43Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":18,"type":"review_request","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":20,"type":"review","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":21,"type":"review_request","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":22,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-22","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"53993b4cf84e5997d979a33df0c03a0c7e41485d\"]}","created_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":23,"type":"pull_push","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":true,\"commit_ids\":[\"f3e6353eade94476e3a66f58223e3dfdb111b610\",\"53993b4cf84e5997d979a33df0c03a0c7e41485d\"]}","created_at":"2027-01-04T19:27:42Z","updated_at":"2027-01-04T19:27:42Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":24,"type":"review","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-24","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T19:27:43Z","updated_at":"2027-01-04T19:27:43Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=ee18375447fef731b5cf5e39a84a6311dba6a3c8&stat=false&verification=false&files=false&page=1&limit=1&not=53993b4cf84e5997d979a33df0c03a0c7e41485d
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/ee18375447fef731b5cf5e39a84a6311dba6a3c8","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"2027-01-04T19:27:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","message":"Change\n","url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/ee18375447fef731b5cf5e39a84a6311dba6a3c8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:27:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","created":"2027-01-04T19:27:40Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/53993b4cf84e5997d979a33df0c03a0c7e41485d","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/53993b4cf84e5997d979a33df0c03a0c7e41485d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:40Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/53993b4cf84e5997d979a33df0c03a0c7e41485d","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","created":"2027-01-04T19:27:40Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050ee18375447fef731b5cf5e39a84a6311dba6a3c8 HEAD symref-target:refs/heads/main

        003dee18375447fef731b5cf5e39a84a6311dba6a3c8 refs/heads/main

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

      0032want ee18375447fef731b5cf5e39a84a6311dba6a3c8

      0032have 53993b4cf84e5997d979a33df0c03a0c7e41485d

      0032have da18c6b027550e170f81ab065581a7483ad86386

      0032have f3e6353eade94476e3a66f58223e3dfdb111b610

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjgBUEFDSwAAAAIAAAABnQ14nJ2LSwoCMRBE9zlF9oJ0Tz6dgIgiHqST
        tM7A/AgRPL4Rb2BtilfUa1VEl0TeIJgBCEoG45wDyoNBZGuDLZ5SjuRJ7VxlbbowhuwTDNSPggSP
        gJzAO9ebbDBcgjfBK361cav6Ok9Z9P3Nyz6LPvEXL/LDY96Ws0aKESJ0Sx+gR/V1mVqTv2R1G3l9
        ivoASEJADFmLz2g3Eq1bai+VHgQ2cBe4IBgwMDA2Af0wMDAw
    headers:
      content-length:
      - '207'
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

      0032want da18c6b027550e170f81ab065581a7483ad86386

      0032want ee18375447fef731b5cf5e39a84a6311dba6a3c8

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
    uri: http://127.0.0.1:37033/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlZTE4Mzc1NDQ3ZmVmNzMxYjVjZjVlMzlhODRh
        NjMxMWRiYTZhM2M4MDAzNHNoYWxsb3cgZGExOGM2YjAyNzU1MGUxNzBmODFhYjA2NTU4MWE3NDgz
        YWQ4NjM4NjAwMDEwMDBkcGFja2ZpbGUKMDIwNQFQQUNLAAAAAgAAAAadDXicnYtLCgIxEET3OUX2
        gnRPPp2AiCIepJO0zsD8CBE8vhFvYG2KV9RrVUSXRN4gmAEISgbjnAPKg0Fka4MtnlKO5EntXGVt
        ujCG7BMM1I+CBI+AnMA715tsMFyCN8ErfrVxq/o6T1n0/c3LPos+8Rcv8sNj3pazRooRInRLH6BH
        9XWZWpO/ZHUbeX2K+gBIQkAMlQt4nJ2MQQoCMRAE73nF3AUZV5PsgIgePPiMcenBQOLKMoLPN7I/
        sE9dBd2+ADQwIitng5kachK52340O/CQNXHqJUE16Nsf80KXWibQ9aPtVUFH/eEZK26nuZ1ol0VY
        eIyRNtwTum3FHX+Nw+1ZvGil9SV8ARsYOBmiBHicMzEAAgW99MyS1ESGjll/z5qtrnkeIWyZP9n2
        3gvpqOvRhgYGZiYmCol6JRUlDGFqqz9814u4vjDYrHtp7ZZjxQceFgIAWFwcTKQCeJwzMQAChfL8
        ouy0nPzyYobfXytXz5bjsStRkHF66MD85nq/lhoA8LgN0qICeJwzNDAwMzFRSM7Uq8zNYTgYuyrB
        qXPZUgkTN7eU17PvSecYnwYAw70M/6ECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3Utrtxwr
        PvCwEADF4w6A5JVNKBLLJol2e9y6BlwEe50uaTAwMDYBLTAwMDA=
    headers:
      content-length:
      - '665'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"53993b4cf84e5997d979a33df0c03a0c7e41485d","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:43Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits?sha=ee18375447fef731b5cf5e39a84a6311dba6a3c8&stat=false&verification=false&files=false&page=1&limit=1&not=53993b4cf84e5997d979a33df0c03a0c7e41485d
  response:
    body:
      string: '[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/ee18375447fef731b5cf5e39a84a6311dba6a3c8","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"2027-01-04T19:27:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/da18c6b027550e170f81ab065581a7483ad86386","sha":"da18c6b027550e170f81ab065581a7483ad86386","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/update?style=merge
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:43Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:43Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=549930a0d073622740b171232e4cd31ef52002fd&page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"549930a0d073622740b171232e4cd31ef52002fd","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:46Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"da18c6b027550e170f81ab065581a7483ad86386","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=549930a0d073622740b171232e4cd31ef52002fd&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"549930a0d073622740b171232e4cd31ef52002fd","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T19:27:53Z","completed_at":"2027-01-04T19:27:53Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"549930a0d073622740b171232e4cd31ef52002fd","total_count":1,"statuses":[{"id":3,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/statuses/549930a0d073622740b171232e4cd31ef52002fd","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T19:27:53Z","updated_at":"2027-01-04T19:27:53Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/jobs/2","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"549930a0d073622740b171232e4cd31ef52002fd","head_branch":"feature","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T19:27:53Z","started_at":"2027-01-04T19:27:53Z","completed_at":"2027-01-04T19:27:53Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"549930a0d073622740b171232e4cd31ef52002fd","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T19:27:53Z","completed_at":"2027-01-04T19:27:53Z"},{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T19:27:46Z","completed_at":"2027-01-04T19:27:46Z"}],"total_count":2}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T19:27:53.5652270Z make test

        2027-01-04T19:27:53.5652270Z app.py:2: error: limit must be even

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"549930a0d073622740b171232e4cd31ef52002fd","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"f3e6353eade94476e3a66f58223e3dfdb111b610","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T19:27:39Z","updated_at":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-20","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"53993b4cf84e5997d979a33df0c03a0c7e41485d","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T19:27:43Z","updated_at":"2027-01-04T19:27:43Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1#issuecomment-24","pull_request_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","message":"Change\n","url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/ee18375447fef731b5cf5e39a84a6311dba6a3c8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:27:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"549930a0d073622740b171232e4cd31ef52002fd","total_count":1,"statuses":[{"id":3,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/statuses/549930a0d073622740b171232e4cd31ef52002fd","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T19:27:53Z","updated_at":"2027-01-04T19:27:53Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/549930a0d073622740b171232e4cd31ef52002fd/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"549930a0d073622740b171232e4cd31ef52002fd","message":"Merge
        branch ''main'' into feature\n","url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/549930a0d073622740b171232e4cd31ef52002fd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:27:49Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=549930a0d073622740b171232e4cd31ef52002fd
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"b6d6f135096407f3696cff97ab70f3e41fc373b8","last_commit_sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","last_committer_date":"2027-01-04T19:27:56Z","last_author_date":"2027-01-04T19:27:56Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","target":null,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","download_url":"http://127.0.0.1:37033/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","html":"http://127.0.0.1:37033/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:27:56Z"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/549930a0d073622740b171232e4cd31ef52002fd","sha":"549930a0d073622740b171232e4cd31ef52002fd","created":"0001-01-01T00:00:00Z"}],"message":"Even\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/cfea528c34772697d829b801c3fcda2fd55e7fa5","sha":"cfea528c34772697d829b801c3fcda2fd55e7fa5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:27:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=3a5ccf560a8250dad18403451c1ae06bb3a2eb79&page=1&limit=50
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:27:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:00Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=3a5ccf560a8250dad18403451c1ae06bb3a2eb79&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T19:28:00Z","completed_at":"2027-01-04T19:28:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/statuses/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T19:28:00Z","updated_at":"2027-01-04T19:28:00Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/jobs/3","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/3/jobs/0","run_id":3,"run_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","head_branch":"feature","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T19:28:00Z","started_at":"2027-01-04T19:28:00Z","completed_at":"2027-01-04T19:28:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:00Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T19:28:00Z","completed_at":"2027-01-04T19:28:00Z"},{"id":2,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"549930a0d073622740b171232e4cd31ef52002fd","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T19:27:53Z","completed_at":"2027-01-04T19:27:53Z"},{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T19:27:46Z","completed_at":"2027-01-04T19:27:46Z"}],"total_count":3}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:00Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/3a5ccf560a8250dad18403451c1ae06bb3a2eb79%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '435'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/3a5ccf560a8250dad18403451c1ae06bb3a2eb79%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [3a5ccf560a8250dad18403451c1ae06bb3a2eb79:.github/workflows]","url":"http://127.0.0.1:37033/api/swagger"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/raw/.gitea/workflows/ci.yml?ref=3a5ccf560a8250dad18403451c1ae06bb3a2eb79
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '105'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"c15daa604289a6a51834464664eb9bde1b6c33cb"'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:00Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:00Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/statuses/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T19:28:00Z","updated_at":"2027-01-04T19:28:00Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1/merge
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:37033/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:37033/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T19:28:03Z","merge_commit_sha":"30127292c922bae4d947ea28aee52590cd03afe5","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"30127292c922bae4d947ea28aee52590cd03afe5","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"refs/pull/1/head","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:37033/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:34Z","updated_at":"2027-01-04T19:28:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","due_date":null,"created_at":"2027-01-04T19:27:37Z","updated_at":"2027-01-04T19:28:04Z","closed_at":"2027-01-04T19:28:03Z","pin_order":0}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37033/api/swagger"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/branches
  response:
    body:
      string: '[{"name":"main","commit":{"id":"30127292c922bae4d947ea28aee52590cd03afe5","message":"Merge
        pull request ''Change'' (#1) from feature into main\n","url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/30127292c922bae4d947ea28aee52590cd03afe5","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T19:28:03Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/30127292c922bae4d947ea28aee52590cd03afe5
  response:
    body:
      string: '{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/30127292c922bae4d947ea28aee52590cd03afe5","sha":"30127292c922bae4d947ea28aee52590cd03afe5","created":"2027-01-04T19:28:03Z","html_url":"http://127.0.0.1:37033/alice/t5cd9020-1/commit/30127292c922bae4d947ea28aee52590cd03afe5","commit":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/30127292c922bae4d947ea28aee52590cd03afe5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:28:03Z"},"message":"Merge
        pull request ''Change'' (#1) from feature into main\n","tree":{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/trees/30127292c922bae4d947ea28aee52590cd03afe5","sha":"30127292c922bae4d947ea28aee52590cd03afe5","created":"2027-01-04T19:28:03Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/ee18375447fef731b5cf5e39a84a6311dba6a3c8","sha":"ee18375447fef731b5cf5e39a84a6311dba6a3c8","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/git/commits/3a5ccf560a8250dad18403451c1ae06bb3a2eb79","sha":"3a5ccf560a8250dad18403451c1ae06bb3a2eb79","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"app.py","status":"added"}],"stats":{"total":2,"additions":2,"deletions":0}}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=main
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
