interactions:
- request:
    body: '{"name":"t5cd9020-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","last_committer_date":"2027-01-04T21:30:23Z","last_author_date":"2027-01-04T21:30:23Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/0b7da9bdc64195b25b20e093c6bb25abb778448b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/collaborators/bob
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"2a102a4fa170ca3dc02ab8d2b010185ed1016a86","last_commit_sha":"311ae183827bd92720847a7f0395f2f8a357e238","last_committer_date":"2027-01-04T21:30:23Z","last_author_date":"2027-01-04T21:30:23Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo=","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","download_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","html":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/311ae183827bd92720847a7f0395f2f8a357e238","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/a078d2655388e8d1661a72308cf35589c5d0213a","sha":"a078d2655388e8d1661a72308cf35589c5d0213a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"311ae183827bd92720847a7f0395f2f8a357e238","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"311ae183827bd92720847a7f0395f2f8a357e238","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/311ae183827bd92720847a7f0395f2f8a357e238","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"311ae183827bd92720847a7f0395f2f8a357e238","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/311ae183827bd92720847a7f0395f2f8a357e238","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"311ae183827bd92720847a7f0395f2f8a357e238","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"See the inline comments.","comments":[{"body":"Too low.","new_position":2,"path":"app.py"}],"commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","event":"REQUEST_CHANGES"}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '959'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1790'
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
    uri: http://127.0.0.1:45933/api/v1/version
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":3,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","path":"app.py","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1011'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"311ae183827bd92720847a7f0395f2f8a357e238","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/commit/311ae183827bd92720847a7f0395f2f8a357e238/app.py","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=311ae183827bd92720847a7f0395f2f8a357e238","raw_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/commit/311ae183827bd92720847a7f0395f2f8a357e238/app.py"}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"311ae183827bd92720847a7f0395f2f8a357e238\"]}","created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":2,"type":"review_request","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"review","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/311ae183827bd92720847a7f0395f2f8a357e238/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"311ae183827bd92720847a7f0395f2f8a357e238","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/311ae183827bd92720847a7f0395f2f8a357e238","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/311ae183827bd92720847a7f0395f2f8a357e238/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=0b7da9bdc64195b25b20e093c6bb25abb778448b&stat=false&verification=false&files=false&page=1&limit=1&not=311ae183827bd92720847a7f0395f2f8a357e238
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"0b7da9bdc64195b25b20e093c6bb25abb778448b","message":"Initial
        commit\n","url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/0b7da9bdc64195b25b20e093c6bb25abb778448b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:23Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/311ae183827bd92720847a7f0395f2f8a357e238","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/311ae183827bd92720847a7f0395f2f8a357e238","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:23Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/311ae183827bd92720847a7f0395f2f8a357e238","sha":"311ae183827bd92720847a7f0395f2f8a357e238","created":"2027-01-04T21:30:23Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:24Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:45933/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1794'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","created":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:24Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","created":"2027-01-04T21:30:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:25Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '00500b7da9bdc64195b25b20e093c6bb25abb778448b HEAD symref-target:refs/heads/main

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

      0032want 0b7da9bdc64195b25b20e093c6bb25abb778448b

      0032want 311ae183827bd92720847a7f0395f2f8a357e238

      0032want 80e7ecfa2c7ce00d087b4830b83a4d88bd36292e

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAADnw14nJ2MSwoCMRBE9zlF9oIkmc6nQQZdeAFv
        0J00ODA/QkSPbwZvYFGbV/CqVRGNQ4BQEkBGC8knV4KX6MMAaD3lxJEQXC5qpypr04ZjIeSSA1j0
        7HqNGBxy4A7EHGM/S6zo1Z5b1bd5yqLvH1r2WfSFDrzKD895W0ZtI6LB5Bzok+lRfV2m1uQvWT3k
        XQ97/QKQi0LClQt4nJ2MQQoCMRAE73nF3AUZs5rsgIgePPiMcenBQOLKMoLPN7I/sE9dBd2+ABQZ
        B1bOBjM15CRyt2E023PMmjj1kqAa9O2PeaFLLRPo+tH2qqCj/vCMFbfT3E60yyIsY4wDbbgndNuK
        O/4ah9uzeNFK60v4AhnjOBPrBIEQeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR3MjY
        wCI5zdjU1MIy2TTFwMjQOHGibjKj8cSJNgLGCtoGQMDF5ZyRmJeeygUAJoUUKKoCnuS9qSY2NRB5
        GX6tCL13PlIwMDA2Ae4wMDAw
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

      0032want 311ae183827bd92720847a7f0395f2f8a357e238

      0032want 80e7ecfa2c7ce00d087b4830b83a4d88bd36292e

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MGU3ZWNmYTJjN2NlMDBkMDg3YjQ4MzBiODNh
        NGQ4OGJkMzYyOTJlMDAzNHNoYWxsb3cgMzExYWUxODM4MjdiZDkyNzIwODQ3YTdmMDM5NWYyZjhh
        MzU3ZTIzODAwMDEwMDBkcGFja2ZpbGUKMDFhNAFQQUNLAAAAAgAAAASfDXicnYxLCgIxEET3OUX2
        giSZzqdBBl14AW/QnTQ4MD9CRI9vBm9gUZtX8KpVEY1DgFASQEYLySdXgpfowwBoPeXEkRBcLmqn
        KmvThmMh5JIDWPTseo0YHHLgDsQcYz9LrOjVnlvVt3nKou8fWvZZ9IUOvMoPz3lbRm0josHkHOiT
        6VF9XabW5C9ZPeRdD3v9ApCLQsLrBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibjKj8cSJNgLGCtoGQMDF5ZyRmJeeygUAJoUUKKMEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCqoKBAr6CSIaAmyeNS8MMtt9/t4v9weELy
        9nzpbACK3x07owR4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJJB
        S0DLf2HBKdsDWjsubRCQiLvImNUGAGbgGl40siWSxyR31XFCpUrehVRMcP1rMDAwNgHCMDAwMA==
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

      0032want 311ae183827bd92720847a7f0395f2f8a357e238

      0032want 80e7ecfa2c7ce00d087b4830b83a4d88bd36292e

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MGU3ZWNmYTJjN2NlMDBkMDg3YjQ4MzBiODNh
        NGQ4OGJkMzYyOTJlMDAzNHNoYWxsb3cgMzExYWUxODM4MjdiZDkyNzIwODQ3YTdmMDM5NWYyZjhh
        MzU3ZTIzODAwMDEwMDBkcGFja2ZpbGUKMDFlMgFQQUNLAAAAAgAAAAafDXicnYxLCgIxEET3OUX2
        giSZzqdBBl14AW/QnTQ4MD9CRI9vBm9gUZtX8KpVEY1DgFASQEYLySdXgpfowwBoPeXEkRBcLmqn
        KmvThmMh5JIDWPTseo0YHHLgDsQcYz9LrOjVnlvVt3nKou8fWvZZ9IUOvMoPz3lbRm0josHkHOiT
        6VF9XabW5C9ZPeRdD3v9ApCLQsLrBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibjKj8cSJNgLGCtoGQMDF5ZyRmJeeygUAJoUUKKMEeJwzNDAw
        MzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCqoKBAr6CSIaAmyeNS8MMtt9/t4v9weELy
        9nzpbACK3x07twF4nMtLzE1VsFVQTywoUOfKyczNLAHyTLkAVW8Gk6MEeJwzNDAwMzFRSNQrqShh
        CFNb/eG7XsT1hcFm3UtrtxwrPvCw0BCqoKBAr6CSQUtAy39hwSnbA1o7Lm0QkIi7yJjVBgBm4Bpe
        twF4nMtLzE1VsFVQTywoUOfKyczNLAHyDLkAVWcGj3Yig79lAyjHbcHHIxBG1nZiGVIwMDA2Abcw
        MDAw
    headers:
      content-length:
      - '630'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1794'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:25Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","last_committer_date":"2027-01-04T21:30:25Z","last_author_date":"2027-01-04T21:30:25Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/db7631032070dc0355507c2311a4484d67bc9767","sha":"db7631032070dc0355507c2311a4484d67bc9767","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1884'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":3,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:27Z","path":"app.py","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1011'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/commit/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e/app.py","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","raw_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/commit/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e/app.py"}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"type":"review_request","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"review","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:24Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"review_request","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":7,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e\"]}","created_at":"2027-01-04T21:30:27Z","updated_at":"2027-01-04T21:30:27Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":8,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":true,\"commit_ids\":[\"311ae183827bd92720847a7f0395f2f8a357e238\",\"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e\"]}","created_at":"2027-01-04T21:30:27Z","updated_at":"2027-01-04T21:30:27Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:45933/api/v1/settings/api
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","message":"Change\n","url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:25Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","created":"2027-01-04T21:30:24Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:24Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","created":"2027-01-04T21:30:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=6a66ccda7b5f7fba695dacf4513fee3318a83ecb&stat=false&verification=false&files=false&page=1&limit=1&not=80e7ecfa2c7ce00d087b4830b83a4d88bd36292e
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"2027-01-04T21:30:25Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '00506a66ccda7b5f7fba695dacf4513fee3318a83ecb HEAD symref-target:refs/heads/main

        003d6a66ccda7b5f7fba695dacf4513fee3318a83ecb refs/heads/main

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

      0032want 6a66ccda7b5f7fba695dacf4513fee3318a83ecb

      0032have 0b7da9bdc64195b25b20e093c6bb25abb778448b

      0032have 311ae183827bd92720847a7f0395f2f8a357e238

      0032have 80e7ecfa2c7ce00d087b4830b83a4d88bd36292e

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjYBUEFDSwAAAAIAAAABnQ14nJ2LWwrCMBBF/7OK/AsyeU4HRBRxITPJ
        YAutLSWCyzfiDrzcn3PgtF3VVsEcHAQPCLVASCkBFh+c4xiHWDNKIcxoNt712SwIViapJUdHSXw/
        KFAoWTqwCOLQQzH8auO62+s8FbX3Ny/brPbEX7zoD49lXc7WIRHQ4H2yB+gz3S5Ta/pXbG4jPx9q
        Ps1nQPUkqxxT15wlHMCCE+8N6Wyblb7WMDAwNgE/MDAwMA==
    headers:
      content-length:
      - '205'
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

      0032want 0b7da9bdc64195b25b20e093c6bb25abb778448b

      0032want 6a66ccda7b5f7fba695dacf4513fee3318a83ecb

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
    uri: http://127.0.0.1:45933/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2YTY2Y2NkYTdiNWY3ZmJhNjk1ZGFjZjQ1MTNm
        ZWUzMzE4YTgzZWNiMDAzNHNoYWxsb3cgMGI3ZGE5YmRjNjQxOTViMjViMjBlMDkzYzZiYjI1YWJi
        Nzc4NDQ4YjAwMDEwMDBkcGFja2ZpbGUKMDIwMwFQQUNLAAAAAgAAAAadDXicnYtbCsIwEEX/s4r8
        CzJ5TgdEFHEhM8lgC60tJYLLN+IOvNyfc+C0XdVWwRwcBA8ItUBIKQEWH5zjGIdYM0ohzGg23vXZ
        LAhWJqklR0dJfD8oUChZOrAI4tBDMfxq47rb6zwVtfc3L9us9sRfvOgPj2VdztYhEdDgfbIH6DPd
        LlNr+ldsbiM/H2o+zWdA9ZULeJydjEEKAjEQBO95xdwFGbOa7ICIHjz4jHHpwUDiyjKCzzeyP7BP
        XQXdvgAUGQdWzgYzNeQkcrdhNNtzzJo49ZKgGvTtj3mhSy0T6PrR9qqgo/7wjBW309xOtMsiLGOM
        A224J3Tbijv+Gofbs3jRSutL+AIZ4zgTogR4nDMxAAIFvfTMktREho5Zf8+ara55HiFsmT/Z9t4L
        6ajr0YYGBmYmJgqJeiUVJQxhaqs/fNeLuL4w2Kx7ae2WY8UHHhYCAFhcHEykAnicMzEAAoXy/KLs
        tJz88mKG318rV8+W47ErUZBxeujA/OZ6v5YaAPC4DdKiAnicMzQwMDMxUUjO1KvMzWE4GLsqwalz
        2VIJEze3lNez70nnGJ8GAMO9DP+hAnicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7w
        sBAAxeMOgNgeB1/vxdFxfQBdGWbffaUyQRgwMDA2AUEwMDAw
    headers:
      content-length:
      - '663'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits?sha=6a66ccda7b5f7fba695dacf4513fee3318a83ecb&stat=false&verification=false&files=false&page=1&limit=1&not=80e7ecfa2c7ce00d087b4830b83a4d88bd36292e
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:25Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"2027-01-04T21:30:25Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b7da9bdc64195b25b20e093c6bb25abb778448b","sha":"0b7da9bdc64195b25b20e093c6bb25abb778448b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/update?style=merge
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b7da9bdc64195b25b20e093c6bb25abb778448b","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=8b0b59e2975037bef5385d4ec915ac6528a9596b&page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=8b0b59e2975037bef5385d4ec915ac6528a9596b&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:30:30Z","completed_at":"2027-01-04T21:30:30Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/statuses/8b0b59e2975037bef5385d4ec915ac6528a9596b","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:30:30Z","updated_at":"2027-01-04T21:30:30Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/jobs/2","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","head_branch":"feature","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:30:30Z","started_at":"2027-01-04T21:30:30Z","completed_at":"2027-01-04T21:30:30Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:30:30Z","completed_at":"2027-01-04T21:30:30Z"},{"id":1,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:30:27Z","completed_at":"2027-01-04T21:30:27Z"}],"total_count":2}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T21:30:30.3646540Z make test

        2027-01-04T21:30:30.3646540Z app.py:2: error: limit must be even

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"311ae183827bd92720847a7f0395f2f8a357e238","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T21:30:24Z","updated_at":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"80e7ecfa2c7ce00d087b4830b83a4d88bd36292e","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:30:25Z","updated_at":"2027-01-04T21:30:25Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1884'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/statuses/8b0b59e2975037bef5385d4ec915ac6528a9596b","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:30:30Z","updated_at":"2027-01-04T21:30:30Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","message":"Change\n","url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:25Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"8b0b59e2975037bef5385d4ec915ac6528a9596b","message":"Merge
        branch ''main'' into feature\n","url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/8b0b59e2975037bef5385d4ec915ac6528a9596b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=8b0b59e2975037bef5385d4ec915ac6528a9596b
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"b6d6f135096407f3696cff97ab70f3e41fc373b8","last_commit_sha":"0b203404fa058b348fc06f9944a5bc1415519830","last_committer_date":"2027-01-04T21:30:31Z","last_author_date":"2027-01-04T21:30:31Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","download_url":"http://127.0.0.1:45933/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","html":"http://127.0.0.1:45933/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b203404fa058b348fc06f9944a5bc1415519830","sha":"0b203404fa058b348fc06f9944a5bc1415519830","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/0b203404fa058b348fc06f9944a5bc1415519830","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:31Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:31Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/8b0b59e2975037bef5385d4ec915ac6528a9596b","sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","created":"0001-01-01T00:00:00Z"}],"message":"Even\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/cfea528c34772697d829b801c3fcda2fd55e7fa5","sha":"cfea528c34772697d829b801c3fcda2fd55e7fa5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=0b203404fa058b348fc06f9944a5bc1415519830&page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"0b203404fa058b348fc06f9944a5bc1415519830","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=0b203404fa058b348fc06f9944a5bc1415519830&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"0b203404fa058b348fc06f9944a5bc1415519830","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:30:33Z","completed_at":"2027-01-04T21:30:33Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"0b203404fa058b348fc06f9944a5bc1415519830","total_count":1,"statuses":[{"id":3,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/statuses/0b203404fa058b348fc06f9944a5bc1415519830","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:30:33Z","updated_at":"2027-01-04T21:30:33Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/jobs/3","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/3/jobs/0","run_id":3,"run_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"0b203404fa058b348fc06f9944a5bc1415519830","head_branch":"feature","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:30:33Z","started_at":"2027-01-04T21:30:33Z","completed_at":"2027-01-04T21:30:33Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"0b203404fa058b348fc06f9944a5bc1415519830","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:30:33Z","completed_at":"2027-01-04T21:30:33Z"},{"id":2,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"8b0b59e2975037bef5385d4ec915ac6528a9596b","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T21:30:30Z","completed_at":"2027-01-04T21:30:30Z"},{"id":1,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:30:27Z","completed_at":"2027-01-04T21:30:27Z"}],"total_count":3}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/0b203404fa058b348fc06f9944a5bc1415519830%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [0b203404fa058b348fc06f9944a5bc1415519830:.github/workflows]","url":"http://127.0.0.1:45933/api/swagger"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/0b203404fa058b348fc06f9944a5bc1415519830%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/raw/.gitea/workflows/ci.yml?ref=0b203404fa058b348fc06f9944a5bc1415519830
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:33Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"0b203404fa058b348fc06f9944a5bc1415519830","total_count":1,"statuses":[{"id":3,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/statuses/0b203404fa058b348fc06f9944a5bc1415519830","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:30:33Z","updated_at":"2027-01-04T21:30:33Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/commits/0b203404fa058b348fc06f9944a5bc1415519830/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"0b203404fa058b348fc06f9944a5bc1415519830"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1/merge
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T21:30:34Z","merge_commit_sha":"dd5912a8af0abaf8153f271469a600ca3b574e32","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"dd5912a8af0abaf8153f271469a600ca3b574e32","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"refs/pull/1/head","sha":"0b203404fa058b348fc06f9944a5bc1415519830","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:45933/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:22Z","updated_at":"2027-01-04T21:30:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","due_date":null,"created_at":"2027-01-04T21:30:23Z","updated_at":"2027-01-04T21:30:34Z","closed_at":"2027-01-04T21:30:34Z","pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:45933/api/swagger"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/branches
  response:
    body:
      string: '[{"name":"main","commit":{"id":"dd5912a8af0abaf8153f271469a600ca3b574e32","message":"Merge
        pull request ''Change'' (#1) from feature into main\n","url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/dd5912a8af0abaf8153f271469a600ca3b574e32","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:34Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/dd5912a8af0abaf8153f271469a600ca3b574e32
  response:
    body:
      string: '{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/dd5912a8af0abaf8153f271469a600ca3b574e32","sha":"dd5912a8af0abaf8153f271469a600ca3b574e32","created":"2027-01-04T21:30:34Z","html_url":"http://127.0.0.1:45933/alice/t5cd9020-1/commit/dd5912a8af0abaf8153f271469a600ca3b574e32","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/dd5912a8af0abaf8153f271469a600ca3b574e32","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:34Z"},"message":"Merge
        pull request ''Change'' (#1) from feature into main\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/trees/dd5912a8af0abaf8153f271469a600ca3b574e32","sha":"dd5912a8af0abaf8153f271469a600ca3b574e32","created":"2027-01-04T21:30:34Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/6a66ccda7b5f7fba695dacf4513fee3318a83ecb","sha":"6a66ccda7b5f7fba695dacf4513fee3318a83ecb","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/git/commits/0b203404fa058b348fc06f9944a5bc1415519830","sha":"0b203404fa058b348fc06f9944a5bc1415519830","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"app.py","status":"added"}],"stats":{"total":2,"additions":2,"deletions":0}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=main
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
