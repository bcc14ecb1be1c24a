interactions:
- request:
    body: '{"name":"t5cd9020-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","last_committer_date":"2027-01-04T18:25:37Z","last_author_date":"2027-01-04T18:25:37Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/418324e76ab0b5e037352b5362fff9bf76f51d09","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/collaborators/bob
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"2a102a4fa170ca3dc02ab8d2b010185ed1016a86","last_commit_sha":"13d97429a8afd225084415778cf08d3df483c98a","last_committer_date":"2027-01-04T18:25:37Z","last_author_date":"2027-01-04T18:25:37Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo=","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","download_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","html":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/13d97429a8afd225084415778cf08d3df483c98a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/a078d2655388e8d1661a72308cf35589c5d0213a","sha":"a078d2655388e8d1661a72308cf35589c5d0213a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13d97429a8afd225084415778cf08d3df483c98a","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13d97429a8afd225084415778cf08d3df483c98a","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":13,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '833'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/13d97429a8afd225084415778cf08d3df483c98a","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13d97429a8afd225084415778cf08d3df483c98a","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":13,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '835'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/13d97429a8afd225084415778cf08d3df483c98a","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13d97429a8afd225084415778cf08d3df483c98a","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"See the inline comments.","comments":[{"body":"Too low.","new_position":2,"path":"app.py"}],"commit_id":"13d97429a8afd225084415778cf08d3df483c98a","event":"REQUEST_CHANGES"}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":14,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '961'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":13,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"},{"id":14,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:41921/api/v1/version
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/14/comments
  response:
    body:
      string: '[{"id":37,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":14,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","path":"app.py","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1014'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/commit/13d97429a8afd225084415778cf08d3df483c98a/app.py","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=13d97429a8afd225084415778cf08d3df483c98a","raw_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/commit/13d97429a8afd225084415778cf08d3df483c98a/app.py"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13d97429a8afd225084415778cf08d3df483c98a","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":35,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-35","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"13d97429a8afd225084415778cf08d3df483c98a\"]}","created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":36,"type":"review_request","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":13,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"review","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":14,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"418324e76ab0b5e037352b5362fff9bf76f51d09","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/418324e76ab0b5e037352b5362fff9bf76f51d09","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:37Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=418324e76ab0b5e037352b5362fff9bf76f51d09&stat=false&verification=false&files=false&page=1&limit=1&not=13d97429a8afd225084415778cf08d3df483c98a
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/13d97429a8afd225084415778cf08d3df483c98a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"13d97429a8afd225084415778cf08d3df483c98a","total_count":0,"statuses":null,"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/13d97429a8afd225084415778cf08d3df483c98a","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/13d97429a8afd225084415778cf08d3df483c98a/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/13d97429a8afd225084415778cf08d3df483c98a","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/13d97429a8afd225084415778cf08d3df483c98a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:37Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/13d97429a8afd225084415778cf08d3df483c98a","sha":"13d97429a8afd225084415778cf08d3df483c98a","created":"2027-01-04T18:25:37Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f22c375204b8250dda8b947f067500c923753f89","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":15,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '833'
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
    uri: http://127.0.0.1:41921/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":14,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"},{"id":15,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1797'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/f22c375204b8250dda8b947f067500c923753f89","sha":"f22c375204b8250dda8b947f067500c923753f89","created":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/f22c375204b8250dda8b947f067500c923753f89","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/f22c375204b8250dda8b947f067500c923753f89","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:39Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/f22c375204b8250dda8b947f067500c923753f89","sha":"f22c375204b8250dda8b947f067500c923753f89","created":"2027-01-04T18:25:39Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f22c375204b8250dda8b947f067500c923753f89","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050418324e76ab0b5e037352b5362fff9bf76f51d09 HEAD symref-target:refs/heads/main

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

      0032want 13d97429a8afd225084415778cf08d3df483c98a

      0032want 418324e76ab0b5e037352b5362fff9bf76f51d09

      0032want f22c375204b8250dda8b947f067500c923753f89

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAADnw14nJ2LSQoCMRAA73lF7oJk6U7SIIMe/IA/
        yNLBgdkIEX2+M/gD61YF1RuzJOvAlQCQSUPAYIpD9ugskMaYQ/KRwOQitth46RJ0sAbYu5hUQlbW
        WzQJrTO1VkrVu4q6KBLx1Z9rk7dpzCzvnzhvE8tLPPTKPz3ndR6k9kQqeG1JntSO2Os89s5/zeLB
        73bcyxc6m0JG6wSAFnicu894l1G3pCg1VSHRwNwixcjM1NTYwiLVIsXQzMww0dzI2MAiOc3Y1NTC
        Mtk0xcDI0Dhxom4yo/nEiTYC5graBkDAxeWckZiXnsoFACcZFDCVC3icnYzBCsIwEETv+Yq9C7Jt
        NduAiB48+BlrmcVAYktZwc830j9wTvMezPgKUM84srIYzNQgMaWHDaPZgXvRyLGVCNWgb3/OK11L
        nkC3j9algE76wws23E9zPVMnKfEo3SC045bQbM3u+Gsc7q/sWQttL+ELGq04F38IGFke3iwXPElG
        /fCxgMHFnt8wMDA2ARswMDAw
    headers:
      content-length:
      - '417'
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

      0032want 13d97429a8afd225084415778cf08d3df483c98a

      0032want f22c375204b8250dda8b947f067500c923753f89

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmMjJjMzc1MjA0YjgyNTBkZGE4Yjk0N2YwNjc1
        MDBjOTIzNzUzZjg5MDAzNHNoYWxsb3cgMTNkOTc0MjlhOGFmZDIyNTA4NDQxNTc3OGNmMDhkM2Rm
        NDgzYzk4YTAwMDEwMDBkcGFja2ZpbGUKMDFhNAFQQUNLAAAAAgAAAASfDXicnYtJCgIxEADveUXu
        gmTpTtIggx78gD/I0sGB2QgRfb4z+APrVgXVG7Mk68CVAJBJQ8BgikP26CyQxphD8pHA5CK22Hjp
        EnSwBti7mFRCVtZbNAmtM7VWStW7irooEvHVn2uTt2nMLO+fOG8Ty0s89Mo/Ped1HqT2RCp4bUme
        1I7Y6zz2zn/N4sHvdtzLFzqbQkbrBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibjKj+cSJNgLmCtoGQMDF5ZyRmJeeygUAJxkUMKMEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCqoKBAr6CSIaAmyeNS8MMtt9/t4v9weELy
        9nzpbACK3x07owR4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJJB
        S0DLf2HBKdsDWjsubRCQiLvImNUGAGbgGl492SuLl+xUmuhaSz7eaPIGnOjVMDAwNgHvMDAwMA==
    headers:
      content-length:
      - '568'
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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":14,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"},{"id":15,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":true,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","html_url":"","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f22c375204b8250dda8b947f067500c923753f89","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"f22c375204b8250dda8b947f067500c923753f89","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":16,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"f22c375204b8250dda8b947f067500c923753f89","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-42","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '930'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","last_committer_date":"2027-01-04T18:25:40Z","last_author_date":"2027-01-04T18:25:40Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/db7631032070dc0355507c2311a4484d67bc9767","sha":"db7631032070dc0355507c2311a4484d67bc9767","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":14,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"},{"id":16,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"f22c375204b8250dda8b947f067500c923753f89","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-42","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1888'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/14/comments
  response:
    body:
      string: '[{"id":37,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":14,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","path":"app.py","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-37","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1014'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f22c375204b8250dda8b947f067500c923753f89","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/commit/f22c375204b8250dda8b947f067500c923753f89/app.py","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=f22c375204b8250dda8b947f067500c923753f89","raw_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/commit/f22c375204b8250dda8b947f067500c923753f89/app.py"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":36,"type":"review_request","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-36","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:38Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":13,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":38,"type":"review","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":14,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":39,"type":"review_request","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-39","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:25:39Z","updated_at":"2027-01-04T18:25:39Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":15,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":40,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-40","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"f22c375204b8250dda8b947f067500c923753f89\"]}","created_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":41,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-41","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":true,\"commit_ids\":[\"13d97429a8afd225084415778cf08d3df483c98a\",\"f22c375204b8250dda8b947f067500c923753f89\"]}","created_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":42,"type":"review","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-42","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":16,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/f22c375204b8250dda8b947f067500c923753f89/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f22c375204b8250dda8b947f067500c923753f89","total_count":0,"statuses":null,"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/f22c375204b8250dda8b947f067500c923753f89","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/f22c375204b8250dda8b947f067500c923753f89/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11&stat=false&verification=false&files=false&page=1&limit=1&not=f22c375204b8250dda8b947f067500c923753f89
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"2027-01-04T18:25:40Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","message":"Change\n","url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:40Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/f22c375204b8250dda8b947f067500c923753f89","sha":"f22c375204b8250dda8b947f067500c923753f89","created":"2027-01-04T18:25:39Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/f22c375204b8250dda8b947f067500c923753f89","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/f22c375204b8250dda8b947f067500c923753f89","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:39Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/f22c375204b8250dda8b947f067500c923753f89","sha":"f22c375204b8250dda8b947f067500c923753f89","created":"2027-01-04T18:25:39Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '00505e3b6a5ca646299d6a3e0cdea241a8c26c54ff11 HEAD symref-target:refs/heads/main

        003d5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11 refs/heads/main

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

      0032want 5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11

      0032have 13d97429a8afd225084415778cf08d3df483c98a

      0032have 418324e76ab0b5e037352b5362fff9bf76f51d09

      0032have f22c375204b8250dda8b947f067500c923753f89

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjgBUEFDSwAAAAIAAAABnQ14nJ2LWwrCMBAA/3OK/AuyyWazDUhRxIPk
        sbGFvigRPL4Vb+D8zcC0XUSXxB4NoAWGkgGJCDhbNCY617niOeXAntUWd1madqZD64R9TJBIABnJ
        JkJva60hVfaVTIGg4qsN665v05hFP95x3ibRl/jVq/z0nNe514ZDgI6NA32CA3XUeWxN/prVfYjL
        U9QHdSxAZ+BmcMemcly0Tame0piqeT6Z+UIwMDA2ARAwMDAw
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

      0032want 418324e76ab0b5e037352b5362fff9bf76f51d09

      0032want 5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11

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
    uri: http://127.0.0.1:41921/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1ZTNiNmE1Y2E2NDYyOTlkNmEzZTBjZGVhMjQx
        YThjMjZjNTRmZjExMDAzNHNoYWxsb3cgNDE4MzI0ZTc2YWIwYjVlMDM3MzUyYjUzNjJmZmY5YmY3
        NmY1MWQwOTAwMDEwMDBkcGFja2ZpbGUKMDIwNQFQQUNLAAAAAgAAAAadDXicnYtbCsIwEAD/c4r8
        C7LJZrMNSFHEg+SxsYW+KBE8vhVv4PzNwLRdRJfEHg2gBYaSAYkIOFs0JjrXueI55cCe1RZ3WZp2
        pkPrhH1MkEgAGckmQm9rrSFV9pVMgaDiqw3rrm/TmEU/3nHeJtGX+NWr/PSc17nXhkOAjo0DfYID
        ddR5bE3+mtV9iMtT1Ad1LEBnlQt4nJ2MwQrCMBBE7/mKvQuybTXbgIgePPgZa5nFQGJLWcHPN9I/
        cE7zHsz4ClDPOLKyGMzUIDGlhw2j2YF70cixlQjVoG9/zitdS55At4/WpYBO+sMLNtxPcz1TJynx
        KN0gtOOW0GzN7vhrHO6v7FkLbS/hCxqtOBeiBHicMzEAAgW99MyS1ESGjll/z5qtrnkeIWyZP9n2
        3gvpqOvRhgYGZiYmCol6JRUlDGFqqz9814u4vjDYrHtp7ZZjxQceFgIAWFwcTKQCeJwzMQAChfL8
        ouy0nPzyYobfXytXz5bjsStRkHF66MD85nq/lhoA8LgN0qICeJwzNDAwMzFRSM7Uq8zNYTgYuyrB
        qXPZUgkTN7eU17PvSecYnwYAw70M/6ECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3Utrtxwr
        PvCwEADF4w6AJ5K9chqo+e6Q6YPZiTCM9qujCDAwMDYBvTAwMDA=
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f22c375204b8250dda8b947f067500c923753f89","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits?sha=5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11&stat=false&verification=false&files=false&page=1&limit=1&not=f22c375204b8250dda8b947f067500c923753f89
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:40Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"2027-01-04T18:25:40Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/418324e76ab0b5e037352b5362fff9bf76f51d09","sha":"418324e76ab0b5e037352b5362fff9bf76f51d09","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/update?style=merge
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"418324e76ab0b5e037352b5362fff9bf76f51d09","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=226b5281bf6524ec127fb8f47f5613d9de84330d&page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","total_count":0,"statuses":null,"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=226b5281bf6524ec127fb8f47f5613d9de84330d&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:25:44Z","completed_at":"2027-01-04T18:25:44Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/statuses/226b5281bf6524ec127fb8f47f5613d9de84330d","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:25:44Z","updated_at":"2027-01-04T18:25:44Z"}],"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/jobs/2","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","head_branch":"feature","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:25:44Z","started_at":"2027-01-04T18:25:44Z","completed_at":"2027-01-04T18:25:44Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:25:44Z","completed_at":"2027-01-04T18:25:44Z"},{"id":1,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:25:40Z","completed_at":"2027-01-04T18:25:40Z"}],"total_count":2}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:25:44.0423510Z make test

        2027-01-04T18:25:44.0423510Z app.py:2: error: limit must be even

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":14,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"13d97429a8afd225084415778cf08d3df483c98a","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-38","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"},{"id":16,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"f22c375204b8250dda8b947f067500c923753f89","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:40Z","updated_at":"2027-01-04T18:25:40Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1#issuecomment-42","pull_request_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1888'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/statuses/226b5281bf6524ec127fb8f47f5613d9de84330d","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:25:44Z","updated_at":"2027-01-04T18:25:44Z"}],"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/226b5281bf6524ec127fb8f47f5613d9de84330d/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","message":"Change\n","url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:40Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"226b5281bf6524ec127fb8f47f5613d9de84330d","message":"Merge
        branch ''main'' into feature\n","url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/226b5281bf6524ec127fb8f47f5613d9de84330d","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:42Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=226b5281bf6524ec127fb8f47f5613d9de84330d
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"b6d6f135096407f3696cff97ab70f3e41fc373b8","last_commit_sha":"91df12cfcadc90608839670f2b41d97754325be8","last_committer_date":"2027-01-04T18:25:45Z","last_author_date":"2027-01-04T18:25:45Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","download_url":"http://127.0.0.1:41921/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","html":"http://127.0.0.1:41921/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/91df12cfcadc90608839670f2b41d97754325be8","sha":"91df12cfcadc90608839670f2b41d97754325be8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/91df12cfcadc90608839670f2b41d97754325be8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:45Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/226b5281bf6524ec127fb8f47f5613d9de84330d","sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","created":"0001-01-01T00:00:00Z"}],"message":"Even\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/cfea528c34772697d829b801c3fcda2fd55e7fa5","sha":"cfea528c34772697d829b801c3fcda2fd55e7fa5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=91df12cfcadc90608839670f2b41d97754325be8&page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"91df12cfcadc90608839670f2b41d97754325be8","total_count":0,"statuses":null,"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=91df12cfcadc90608839670f2b41d97754325be8&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"91df12cfcadc90608839670f2b41d97754325be8","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:25:47Z","completed_at":"2027-01-04T18:25:47Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"91df12cfcadc90608839670f2b41d97754325be8","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/statuses/91df12cfcadc90608839670f2b41d97754325be8","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:25:47Z","updated_at":"2027-01-04T18:25:47Z"}],"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/commits/91df12cfcadc90608839670f2b41d97754325be8/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/jobs/3","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/3/jobs/0","run_id":3,"run_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"91df12cfcadc90608839670f2b41d97754325be8","head_branch":"feature","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:25:47Z","started_at":"2027-01-04T18:25:47Z","completed_at":"2027-01-04T18:25:47Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"91df12cfcadc90608839670f2b41d97754325be8","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:25:47Z","completed_at":"2027-01-04T18:25:47Z"},{"id":2,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"226b5281bf6524ec127fb8f47f5613d9de84330d","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:25:44Z","completed_at":"2027-01-04T18:25:44Z"},{"id":1,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:25:40Z","completed_at":"2027-01-04T18:25:40Z"}],"total_count":3}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:47Z","closed_at":null,"pin_order":0}]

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"91df12cfcadc90608839670f2b41d97754325be8"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1/merge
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:25:48Z","merge_commit_sha":"1c85fdb80995a6a7e60785e80f13624251d4bfcd","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1c85fdb80995a6a7e60785e80f13624251d4bfcd","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"refs/pull/1/head","sha":"91df12cfcadc90608839670f2b41d97754325be8","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:41921/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:37Z","updated_at":"2027-01-04T18:25:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","due_date":null,"created_at":"2027-01-04T18:25:38Z","updated_at":"2027-01-04T18:25:49Z","closed_at":"2027-01-04T18:25:48Z","pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41921/api/swagger"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/branches
  response:
    body:
      string: '[{"name":"main","commit":{"id":"1c85fdb80995a6a7e60785e80f13624251d4bfcd","message":"Merge
        pull request ''Change'' (#1) from feature into main\n","url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/1c85fdb80995a6a7e60785e80f13624251d4bfcd","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:48Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/1c85fdb80995a6a7e60785e80f13624251d4bfcd
  response:
    body:
      string: '{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/1c85fdb80995a6a7e60785e80f13624251d4bfcd","sha":"1c85fdb80995a6a7e60785e80f13624251d4bfcd","created":"2027-01-04T18:25:48Z","html_url":"http://127.0.0.1:41921/alice/t5cd9020-1/commit/1c85fdb80995a6a7e60785e80f13624251d4bfcd","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/1c85fdb80995a6a7e60785e80f13624251d4bfcd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:48Z"},"message":"Merge
        pull request ''Change'' (#1) from feature into main\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/trees/1c85fdb80995a6a7e60785e80f13624251d4bfcd","sha":"1c85fdb80995a6a7e60785e80f13624251d4bfcd","created":"2027-01-04T18:25:48Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","sha":"5e3b6a5ca646299d6a3e0cdea241a8c26c54ff11","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/git/commits/91df12cfcadc90608839670f2b41d97754325be8","sha":"91df12cfcadc90608839670f2b41d97754325be8","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"app.py","status":"added"}],"stats":{"total":2,"additions":2,"deletions":0}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=main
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
