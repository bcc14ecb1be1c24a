interactions:
- request:
    body: '{"name":"t5cd9020-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40775/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","last_committer_date":"2027-01-04T18:53:01Z","last_author_date":"2027-01-04T18:53:01Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/a.txt?ref=main","git":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/cff1c19cba8b92b56671c14ac80c13878bcf9c61","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:01Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/collaborators/bob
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"2a102a4fa170ca3dc02ab8d2b010185ed1016a86","last_commit_sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","last_committer_date":"2027-01-04T18:53:02Z","last_author_date":"2027-01-04T18:53:02Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gMQo=","target":null,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","download_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/2a102a4fa170ca3dc02ab8d2b010185ed1016a86","html":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/a078d2655388e8d1661a72308cf35589c5d0213a","sha":"a078d2655388e8d1661a72308cf35589c5d0213a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:08Z","updated_at":"2027-01-04T18:53:08Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:08Z","updated_at":"2027-01-04T18:53:08Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1.diff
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:08Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"See the inline comments.","comments":[{"body":"Too low.","new_position":2,"path":"app.py"}],"commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","event":"REQUEST_CHANGES"}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":false,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:08Z","updated_at":"2027-01-04T18:53:08Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":false,"official":true,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/version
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":3,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","path":"app.py","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"412d93c25a6dada324ccfbe80041ed3ece918ee4\"]}","created_at":"2027-01-04T18:53:06Z","updated_at":"2027-01-04T18:53:06Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":2,"type":"review_request","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:53:08Z","updated_at":"2027-01-04T18:53:08Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"review","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4/app.py","contents_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=412d93c25a6dada324ccfbe80041ed3ece918ee4","raw_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4/app.py"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=cff1c19cba8b92b56671c14ac80c13878bcf9c61&stat=false&verification=false&files=false&page=1&limit=1&not=412d93c25a6dada324ccfbe80041ed3ece918ee4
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/412d93c25a6dada324ccfbe80041ed3ece918ee4","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:02Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/412d93c25a6dada324ccfbe80041ed3ece918ee4","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","created":"2027-01-04T18:53:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","message":"Initial
        commit\n","url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/cff1c19cba8b92b56671c14ac80c13878bcf9c61","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:53:01Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"412d93c25a6dada324ccfbe80041ed3ece918ee4","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/412d93c25a6dada324ccfbe80041ed3ece918ee4/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"864b5d0ca5f08099491187380fca4e26060738bf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:13Z","updated_at":"2027-01-04T18:53:13Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:13Z","updated_at":"2027-01-04T18:53:13Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/864b5d0ca5f08099491187380fca4e26060738bf","sha":"864b5d0ca5f08099491187380fca4e26060738bf","created":"2027-01-04T18:53:11Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/864b5d0ca5f08099491187380fca4e26060738bf","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/864b5d0ca5f08099491187380fca4e26060738bf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:11Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:11Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/864b5d0ca5f08099491187380fca4e26060738bf","sha":"864b5d0ca5f08099491187380fca4e26060738bf","created":"2027-01-04T18:53:11Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"864b5d0ca5f08099491187380fca4e26060738bf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:13Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050cff1c19cba8b92b56671c14ac80c13878bcf9c61 HEAD symref-target:refs/heads/main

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

      0032want 412d93c25a6dada324ccfbe80041ed3ece918ee4

      0032want 864b5d0ca5f08099491187380fca4e26060738bf

      0032want cff1c19cba8b92b56671c14ac80c13878bcf9c61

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGMBUEFDSwAAAAIAAAADnw14nJ2LSwrCQBAF93OK3guSTubTDRJ04QW8
        wUyng4H8GEb0+E7wBr5dPapKVgXuvPUDWSuMlhy1g3canO8so4tCKUS2rQxmj1nXAjKOKMiSIiVu
        k/M+VLbVbAQ7CpRkZPFo4qs8twy3eRKF+ycu+6xwiQde9Ydn2ZYeMDA3RIERTk2dqe8ylaJ/xeah
        73zU6xe6MEMN7QSAFnicu894l1G3pCg1VSHRwNwixcjM1NTYwiLVIsXQzMww0dzI2MAiOc3Y1NTC
        Mtk0xcDI0Dhxom4Sk4XRxInWghZGCtoGQMDF5ZyRmJeeygUATogUlpULeJydjEEKAjEQBO95xdwF
        mV01k4CIHjz4jHHpwUDiyjKCzzeyP7BPXQXdvgA0Mg6sLAYzNUjM+W67ZLbnUTRy7CVCNejbH/NC
        l1om0PWj7VVBR/3hGStup7mdaJCcOSVJA224J3Tbijv+Gofbs3jRSutL+AIdYzgjVsb3pfDkHRoi
        cJOVonFH4ftZpjAwMDYBnjAwMDA=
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

      0032want 412d93c25a6dada324ccfbe80041ed3ece918ee4

      0032want 864b5d0ca5f08099491187380fca4e26060738bf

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4NjRiNWQwY2E1ZjA4MDk5NDkxMTg3MzgwZmNh
        NGUyNjA2MDczOGJmMDAzNHNoYWxsb3cgNDEyZDkzYzI1YTZkYWRhMzI0Y2NmYmU4MDA0MWVkM2Vj
        ZTkxOGVlNDAwMDEwMDBkcGFja2ZpbGUKMDFhNgFQQUNLAAAAAgAAAASfDXicnYtLCsJAEAX3c4re
        C5JO5tMNEnThBbzBTKeDgfwYRvT4TvAGvl09qkpWBe689QNZK4yWHLWDdxqc7yyji0IpRLatDGaP
        WdcCMo4oyJIiJW6T8z5UttVsBDsKlGRk8Wjiqzy3DLd5EoX7Jy77rHCJB171h2fZlh4wMDdEgRFO
        TZ2p7zKVon/F5qHvfNTrF7owQw3tBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibhKThdHEidaCFkYK2gZAwMXlnJGYl57KBQBOiBSWowR4nDM0
        MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJIhoCbJ41Lwwy233+3i/3B4
        QvL2fOlsAIrfHTujBHicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsNAQqqCgQK+g
        kkFLQMt/YcEp2wNaOy5tEJCIu8iY1QYAZuAaXvk52diAJzeNAXhsTEpregojAnowMDA2AWIwMDAw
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

      0032want 412d93c25a6dada324ccfbe80041ed3ece918ee4

      0032want 864b5d0ca5f08099491187380fca4e26060738bf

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4NjRiNWQwY2E1ZjA4MDk5NDkxMTg3MzgwZmNh
        NGUyNjA2MDczOGJmMDAzNHNoYWxsb3cgNDEyZDkzYzI1YTZkYWRhMzI0Y2NmYmU4MDA0MWVkM2Vj
        ZTkxOGVlNDAwMDEwMDBkcGFja2ZpbGUKMDFlNAFQQUNLAAAAAgAAAAafDXicnYtLCsJAEAX3c4re
        C5JO5tMNEnThBbzBTKeDgfwYRvT4TvAGvl09qkpWBe689QNZK4yWHLWDdxqc7yyji0IpRLatDGaP
        WdcCMo4oyJIiJW6T8z5UttVsBDsKlGRk8Wjiqzy3DLd5EoX7Jy77rHCJB171h2fZlh4wMDdEgRFO
        TZ2p7zKVon/F5qHvfNTrF7owQw3tBIAWeJy7z3iXUbekKDVVIdHA3CLFyMzU1NjCItUixdDMzDDR
        3MjYwCI5zdjU1MIy2TTFwMjQOHGibhKThdHEidaCFkYK2gZAwMXlnJGYl57KBQBOiBSWowR4nDM0
        MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJIhoCbJ41Lwwy233+3i/3B4
        QvL2fOlsAIrfHTu3AXicy0vMTVWwVVBPLChQ58rJzM0sAfJMuQBVbwaTowR4nDM0MDAzMVFI1Cup
        KGEIU1v94btexPWFwWbdS2u3HCs+8LDQEKqgoECvoJJBS0DLf2HBKdsDWjsubRCQiLvImNUGAGbg
        Gl63AXicy0vMTVWwVVBPLChQ58rJzM0sAfIMuQBVZwaPrPUzG80341krNaVCJrBqLpCgbDAwMDYB
        6zAwMDA=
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:13Z","updated_at":"2027-01-04T18:53:13Z","html_url":"","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"864b5d0ca5f08099491187380fca4e26060738bf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:06Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:13Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"864b5d0ca5f08099491187380fca4e26060738bf","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"864b5d0ca5f08099491187380fca4e26060738bf","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:14Z","updated_at":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","last_committer_date":"2027-01-04T18:53:14Z","last_author_date":"2027-01-04T18:53:14Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/861dc0d4a328f15543b23875252b6d1aaa1921c7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/db7631032070dc0355507c2311a4484d67bc9767","sha":"db7631032070dc0355507c2311a4484d67bc9767","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"864b5d0ca5f08099491187380fca4e26060738bf","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:14Z","updated_at":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":3,"body":"Too low.","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:15Z","path":"app.py","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","original_commit_id":"","diff_hunk":"@@
        -0,0 +1,2 @@\n+name = ''app''\n+limit = 1","position":2,"original_position":0,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"864b5d0ca5f08099491187380fca4e26060738bf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"type":"review_request","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:53:08Z","updated_at":"2027-01-04T18:53:08Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":1,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"review","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"See
        the inline comments.","created_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:09Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":2,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"review_request","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-5","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"","created_at":"2027-01-04T18:53:13Z","updated_at":"2027-01-04T18:53:13Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":3,"label":null,"assignee":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":6,"type":"review","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T18:53:14Z","updated_at":"2027-01-04T18:53:14Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":4,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":7,"type":"pull_push","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"864b5d0ca5f08099491187380fca4e26060738bf\"]}","created_at":"2027-01-04T18:53:15Z","updated_at":"2027-01-04T18:53:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":8,"type":"pull_push","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":true,\"commit_ids\":[\"412d93c25a6dada324ccfbe80041ed3ece918ee4\",\"864b5d0ca5f08099491187380fca4e26060738bf\"]}","created_at":"2027-01-04T18:53:15Z","updated_at":"2027-01-04T18:53:15Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"app.py","status":"added","additions":2,"deletions":0,"changes":2,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/commit/864b5d0ca5f08099491187380fca4e26060738bf/app.py","contents_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=864b5d0ca5f08099491187380fca4e26060738bf","raw_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/commit/864b5d0ca5f08099491187380fca4e26060738bf/app.py"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=861dc0d4a328f15543b23875252b6d1aaa1921c7&stat=false&verification=false&files=false&page=1&limit=1&not=864b5d0ca5f08099491187380fca4e26060738bf
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/861dc0d4a328f15543b23875252b6d1aaa1921c7","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"2027-01-04T18:53:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/864b5d0ca5f08099491187380fca4e26060738bf","sha":"864b5d0ca5f08099491187380fca4e26060738bf","created":"2027-01-04T18:53:11Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/864b5d0ca5f08099491187380fca4e26060738bf","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/864b5d0ca5f08099491187380fca4e26060738bf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:11Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:11Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/864b5d0ca5f08099491187380fca4e26060738bf","sha":"864b5d0ca5f08099491187380fca4e26060738bf","created":"2027-01-04T18:53:11Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":2,"deletions":0}}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"861dc0d4a328f15543b23875252b6d1aaa1921c7","message":"Change\n","url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/861dc0d4a328f15543b23875252b6d1aaa1921c7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:53:14Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/864b5d0ca5f08099491187380fca4e26060738bf/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"864b5d0ca5f08099491187380fca4e26060738bf","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/864b5d0ca5f08099491187380fca4e26060738bf","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/864b5d0ca5f08099491187380fca4e26060738bf/status"}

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: '0050861dc0d4a328f15543b23875252b6d1aaa1921c7 HEAD symref-target:refs/heads/main

        003d861dc0d4a328f15543b23875252b6d1aaa1921c7 refs/heads/main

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/info/refs?service=git-upload-pack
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

      0032want 861dc0d4a328f15543b23875252b6d1aaa1921c7

      0032have 412d93c25a6dada324ccfbe80041ed3ece918ee4

      0032have 864b5d0ca5f08099491187380fca4e26060738bf

      0032have cff1c19cba8b92b56671c14ac80c13878bcf9c61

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjkBUEFDSwAAAAIAAAABnQ14nJ3LWwrCMBCF4fesIu+CzDSXSUCKIi5k
        Mp3aQm+UCC7fijvwvH0H/rqr2q5QdAiuAYJOwIUQgKRxiOx98l2kIpkimY13XaqVvkfBLIVTyU0J
        MdJhz5JA0CVKRfosEQ2/6rDu9jaNovbx5nmb1F74y6v+eJZ1bi1SzpASZW9PcMwc7zzWqn/F5j7w
        8lTzAfcwQUSc3cm4D1fsmfk416Ib52zTlLcXMDAwNgEnMDAwMA==
    headers:
      content-length:
      - '208'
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

      0032want 861dc0d4a328f15543b23875252b6d1aaa1921c7

      0032want cff1c19cba8b92b56671c14ac80c13878bcf9c61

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
    uri: http://127.0.0.1:40775/alice/t5cd9020-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjZmYxYzE5Y2JhOGI5MmI1NjY3MWMxNGFjODBj
        MTM4NzhiY2Y5YzYxMDAzNHNoYWxsb3cgODYxZGMwZDRhMzI4ZjE1NTQzYjIzODc1MjUyYjZkMWFh
        YTE5MjFjNzAwMDEwMDBkcGFja2ZpbGUKMDIwNgFQQUNLAAAAAgAAAAadDXicnctbCsIwEIXh96wi
        74LMNJdJQIoiLmQyndpCb5QILt+KO/C8fQf+uqvarlB0CK4Bgk7AhRCApHGI7H3yXaQimSKZjXdd
        qpW+R8EshVPJTQkx0mHPkkDQJUpF+iwRDb/qsO72No2i9vHmeZvUXvjLq/54lnVuLVLOkBJlb09w
        zBzvPNaqf8XmPvDyVPMB9zBBRJULeJydjEEKAjEQBO95xdwFmV01k4CIHjz4jHHpwUDiyjKCzzey
        P7BPXQXdvgA0Mg6sLAYzNUjM+W67ZLbnUTRy7CVCNejbH/NCl1om0PWj7VVBR/3hGStup7mdaJCc
        OSVJA224J3Tbijv+Gofbs3jRSutL+AIdYzgjogR4nDMxAAIFvfTMktREho5Zf8+ara55HiFsmT/Z
        9t4L6ajr0YYGBmYmJgqJeiUVJQxhaqs/fNeLuL4w2Kx7ae2WY8UHHhYCAFhcHEykAnicMzEAAoXy
        /KLstJz88mKG318rV8+W47ErUZBxeujA/OZ6v5YaAPC4DdKiAnicMzQwMDMxUUjO1KvMzWE4GLsq
        walz2VIJEze3lNez70nnGJ8GAMO9DP+hAnicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7cc
        Kz7wsBAAxeMOgENhmFkwgDK6/XYaC/TWEdHj/DwwMDA2AcEwMDAw
    headers:
      content-length:
      - '666'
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"864b5d0ca5f08099491187380fca4e26060738bf","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits?sha=861dc0d4a328f15543b23875252b6d1aaa1921c7&stat=false&verification=false&files=false&page=1&limit=1&not=864b5d0ca5f08099491187380fca4e26060738bf
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/861dc0d4a328f15543b23875252b6d1aaa1921c7","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:14Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"2027-01-04T18:53:14Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/cff1c19cba8b92b56671c14ac80c13878bcf9c61","sha":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/update?style=merge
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":8,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cff1c19cba8b92b56671c14ac80c13878bcf9c61","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:15Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=f7f8d011a81d74ee25a043c7627c3957c230e5b7&page=1&limit=50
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=f7f8d011a81d74ee25a043c7627c3957c230e5b7&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:53:22Z","completed_at":"2027-01-04T18:53:22Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/statuses/f7f8d011a81d74ee25a043c7627c3957c230e5b7","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:53:22Z","updated_at":"2027-01-04T18:53:22Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/jobs/2","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","head_branch":"feature","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:53:21Z","started_at":"2027-01-04T18:53:22Z","completed_at":"2027-01-04T18:53:22Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:53:22Z","completed_at":"2027-01-04T18:53:22Z"},{"id":1,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:53:16Z","completed_at":"2027-01-04T18:53:16Z"}],"total_count":2}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:53:22.1624570Z make test

        2027-01-04T18:53:22.1624570Z app.py:2: error: limit must be even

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branch_protections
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_CHANGES","body":"See
        the inline comments.","commit_id":"412d93c25a6dada324ccfbe80041ed3ece918ee4","stale":true,"official":false,"dismissed":true,"comments_count":1,"submitted_at":"2027-01-04T18:53:09Z","updated_at":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"},{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"864b5d0ca5f08099491187380fca4e26060738bf","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:53:14Z","updated_at":"2027-01-04T18:53:14Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1"}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"861dc0d4a328f15543b23875252b6d1aaa1921c7","message":"Change\n","url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/861dc0d4a328f15543b23875252b6d1aaa1921c7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:53:14Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/t5cd9020-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/statuses/f7f8d011a81d74ee25a043c7627c3957c230e5b7","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:53:22Z","updated_at":"2027-01-04T18:53:22Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"name":"feature","commit":{"id":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","message":"Merge
        branch ''main'' into feature\n","url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/f7f8d011a81d74ee25a043c7627c3957c230e5b7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:53:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=f7f8d011a81d74ee25a043c7627c3957c230e5b7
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"b6d6f135096407f3696cff97ab70f3e41fc373b8","last_commit_sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","last_committer_date":"2027-01-04T18:53:24Z","last_author_date":"2027-01-04T18:53:24Z","type":"file","size":23,"encoding":"base64","content":"bmFtZSA9ICdhcHAnCmxpbWl0ID0gNgo=","target":null,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/feature/app.py","git_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","download_url":"http://127.0.0.1:40775/alice/t5cd9020-1/raw/branch/feature/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/contents/app.py?ref=feature","git":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/b6d6f135096407f3696cff97ab70f3e41fc373b8","html":"http://127.0.0.1:40775/alice/t5cd9020-1/src/branch/feature/app.py"}}],"commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/b97a5e871cf74411bf10940b6f1ce7391636b44e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:24Z"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/f7f8d011a81d74ee25a043c7627c3957c230e5b7","sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","created":"0001-01-01T00:00:00Z"}],"message":"Even\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/cfea528c34772697d829b801c3fcda2fd55e7fa5","sha":"cfea528c34772697d829b801c3fcda2fd55e7fa5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=b97a5e871cf74411bf10940b6f1ce7391636b44e&page=1&limit=50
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?head_sha=b97a5e871cf74411bf10940b6f1ce7391636b44e&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:53:27Z","completed_at":"2027-01-04T18:53:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/statuses/b97a5e871cf74411bf10940b6f1ce7391636b44e","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:53:27Z","updated_at":"2027-01-04T18:53:27Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/jobs/3","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/3/jobs/0","run_id":3,"run_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","head_branch":"feature","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:53:26Z","started_at":"2027-01-04T18:53:27Z","completed_at":"2027-01-04T18:53:27Z"}],"total_count":1}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/3","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/3","display_title":"Even","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":3,"head_sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:53:27Z","completed_at":"2027-01-04T18:53:27Z"},{"id":2,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/2","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/2","display_title":"Merge
        branch ''main'' into feature","path":"ci.yml@refs/heads/feature","event":"push","run_attempt":0,"run_number":2,"head_sha":"f7f8d011a81d74ee25a043c7627c3957c230e5b7","head_branch":"feature","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:53:22Z","completed_at":"2027-01-04T18:53:22Z"},{"id":1,"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/actions/runs/1","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:53:16Z","completed_at":"2027-01-04T18:53:16Z"}],"total_count":3}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/b97a5e871cf74411bf10940b6f1ce7391636b44e%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [b97a5e871cf74411bf10940b6f1ce7391636b44e:.github/workflows]","url":"http://127.0.0.1:40775/api/swagger"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/b97a5e871cf74411bf10940b6f1ce7391636b44e%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/raw/.gitea/workflows/ci.yml?ref=b97a5e871cf74411bf10940b6f1ce7391636b44e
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Text","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:27Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t5cd9020-1/actions/runs/3/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/statuses/b97a5e871cf74411bf10940b6f1ce7391636b44e","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:53:27Z","updated_at":"2027-01-04T18:53:27Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e/status"}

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
    body: '{"Do":"merge","delete_branch_after_merge":true,"head_commit_id":"b97a5e871cf74411bf10940b6f1ce7391636b44e"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1/merge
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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40775/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":2,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1","diff_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.diff","patch_url":"http://127.0.0.1:40775/alice/t5cd9020-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:53:30Z","merge_commit_sha":"0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"refs/pull/1/head","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5cd9020-1","full_name":"alice/t5cd9020-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/languages","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1","url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1","link":"","ssh_url":"root@localhost:alice/t5cd9020-1.git","clone_url":"http://127.0.0.1:40775/alice/t5cd9020-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:01Z","updated_at":"2027-01-04T18:53:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"861dc0d4a328f15543b23875252b6d1aaa1921c7","due_date":null,"created_at":"2027-01-04T18:53:05Z","updated_at":"2027-01-04T18:53:31Z","closed_at":"2027-01-04T18:53:30Z","pin_order":0}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches/feature
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40775/api/swagger"}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/branches
  response:
    body:
      string: '[{"name":"main","commit":{"id":"0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","message":"Merge
        pull request ''Change'' (#1) from feature into main\n","url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:53:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}]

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7
  response:
    body:
      string: '{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","sha":"0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","created":"2027-01-04T18:53:29Z","html_url":"http://127.0.0.1:40775/alice/t5cd9020-1/commit/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","commit":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:29Z"},"message":"Merge
        pull request ''Change'' (#1) from feature into main\n","tree":{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/trees/0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","sha":"0b8148e13d4a467fac5ab6803e0fb10756cc6bb7","created":"2027-01-04T18:53:29Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40775/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40775/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:52:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/861dc0d4a328f15543b23875252b6d1aaa1921c7","sha":"861dc0d4a328f15543b23875252b6d1aaa1921c7","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/git/commits/b97a5e871cf74411bf10940b6f1ce7391636b44e","sha":"b97a5e871cf74411bf10940b6f1ce7391636b44e","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"app.py","status":"added"}],"stats":{"total":2,"additions":2,"deletions":0}}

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
    uri: http://127.0.0.1:40775/api/v1/repos/alice/t5cd9020-1/raw/app.py?ref=main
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
