interactions:
- request:
    body: '{"name":"te1819a7-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/lint.yml","content":"b246IHB1c2gKam9iczogWwo="}],"branch":"main"}'
    headers:
      content-length:
      - '149'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents
  response:
    body:
      string: '{"files":[{"name":"lint.yml","path":".gitea/workflows/lint.yml","sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","last_commit_sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","last_committer_date":"2027-01-05T19:44:50Z","last_author_date":"2027-01-05T19:44:50Z","type":"file","size":17,"encoding":"base64","content":"b246IHB1c2gKam9iczogWwo=","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents/.gitea/workflows/lint.yml?ref=main","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/src/branch/main/.gitea/workflows/lint.yml","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","download_url":"http://127.0.0.1:41431/alice/te1819a7-1/raw/branch/main/.gitea/workflows/lint.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents/.gitea/workflows/lint.yml?ref=main","git":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","html":"http://127.0.0.1:41431/alice/te1819a7-1/src/branch/main/.gitea/workflows/lint.yml"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/bf870ca3eac9d1a279b3801d492d2c0519b9085e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:50Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/c414b763b150703475f555193ff64637352c220a","sha":"c414b763b150703475f555193ff64637352c220a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1974'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"0a0636e940508c514de305f14aad5b89f6ea03af","last_committer_date":"2027-01-05T19:44:51Z","last_author_date":"2027-01-05T19:44:51Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41431/alice/te1819a7-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41431/alice/te1819a7-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/0a0636e940508c514de305f14aad5b89f6ea03af","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/0a0636e940508c514de305f14aad5b89f6ea03af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:51Z"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/39b4962f28948337f64deca1f202a29dab215861","sha":"39b4962f28948337f64deca1f202a29dab215861","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","due_date":null,"created_at":"2027-01-05T19:44:52Z","updated_at":"2027-01-05T19:44:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","message":"Initial
        commit\n","url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/bf870ca3eac9d1a279b3801d492d2c0519b9085e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-05T19:44:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    body: '{"state":"success","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/0a0636e940508c514de305f14aad5b89f6ea03af
  response:
    body:
      string: '{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/0a0636e940508c514de305f14aad5b89f6ea03af","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z"}

        '
    headers:
      content-length:
      - '813'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"success","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/bf870ca3eac9d1a279b3801d492d2c0519b9085e
  response:
    body:
      string: '{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/bf870ca3eac9d1a279b3801d492d2c0519b9085e","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z"}

        '
    headers:
      content-length:
      - '813'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","due_date":null,"created_at":"2027-01-05T19:44:52Z","updated_at":"2027-01-05T19:44:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41431/alice/te1819a7-1/src/commit/0a0636e940508c514de305f14aad5b89f6ea03af/b.txt","contents_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/contents/b.txt?ref=0a0636e940508c514de305f14aad5b89f6ea03af","raw_url":"http://127.0.0.1:41431/alice/te1819a7-1/raw/commit/0a0636e940508c514de305f14aad5b89f6ea03af/b.txt"}]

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/branch_protections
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"0a0636e940508c514de305f14aad5b89f6ea03af\"]}","created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1266'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits?sha=bf870ca3eac9d1a279b3801d492d2c0519b9085e&stat=false&verification=false&files=false&page=1&limit=1&not=0a0636e940508c514de305f14aad5b89f6ea03af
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/0a0636e940508c514de305f14aad5b89f6ea03af","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","created":"2027-01-05T19:44:51Z","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/0a0636e940508c514de305f14aad5b89f6ea03af","commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/0a0636e940508c514de305f14aad5b89f6ea03af","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:51Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:51Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/0a0636e940508c514de305f14aad5b89f6ea03af","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","created":"2027-01-05T19:44:51Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/0a0636e940508c514de305f14aad5b89f6ea03af","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af/status"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","message":"Initial
        commit\n","url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/bf870ca3eac9d1a279b3801d492d2c0519b9085e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-05T19:44:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41431/api/v1/version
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/0a0636e940508c514de305f14aad5b89f6ea03af%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [0a0636e940508c514de305f14aad5b89f6ea03af:.github/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/0a0636e940508c514de305f14aad5b89f6ea03af%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","tree":[{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/raw/.gitea/workflows/lint.yml?ref=0a0636e940508c514de305f14aad5b89f6ea03af
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/issues?state=open&type=issues&page=1&limit=1
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls?state=open&page=1&limit=1
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","due_date":null,"created_at":"2027-01-05T19:44:52Z","updated_at":"2027-01-05T19:44:53Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/HEAD?page=1&per_page=100
  response:
    body:
      string: '{"sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/bf870ca3eac9d1a279b3801d492d2c0519b9085e","tree":[{"path":".gitea","mode":"040000","type":"tree","size":0,"sha":"667ec3855f607eba38d1466c7fe6353fedce172c","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/667ec3855f607eba38d1466c7fe6353fedce172c"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '433'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41431/api/swagger"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/main/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/bf870ca3eac9d1a279b3801d492d2c0519b9085e","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e/status"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits?stat=false&verification=false&files=false&page=1&limit=5
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","created":"2027-01-05T19:44:50Z","html_url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/bf870ca3eac9d1a279b3801d492d2c0519b9085e","commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/commits/bf870ca3eac9d1a279b3801d492d2c0519b9085e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:50Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/bf870ca3eac9d1a279b3801d492d2c0519b9085e","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","created":"2027-01-05T19:44:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '2013'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/bf870ca3ea%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [bf870ca3ea:.github/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/bf870ca3ea%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","tree":[{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/raw/.gitea/workflows/lint.yml?ref=bf870ca3ea
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/te1819a7-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","due_date":null,"created_at":"2027-01-05T19:44:52Z","updated_at":"2027-01-05T19:44:53Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/branch_protections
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"0a0636e940508c514de305f14aad5b89f6ea03af","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/statuses/0a0636e940508c514de305f14aad5b89f6ea03af","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:44:53Z","updated_at":"2027-01-05T19:44:53Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te1819a7-1","full_name":"alice/te1819a7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/languages","html_url":"http://127.0.0.1:41431/alice/te1819a7-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1","link":"","ssh_url":"root@localhost:alice/te1819a7-1.git","clone_url":"http://127.0.0.1:41431/alice/te1819a7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:50Z","updated_at":"2027-01-05T19:44:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/commits/0a0636e940508c514de305f14aad5b89f6ea03af/status"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"bf870ca3eac9d1a279b3801d492d2c0519b9085e","message":"Initial
        commit\n","url":"http://127.0.0.1:41431/alice/te1819a7-1/commit/bf870ca3eac9d1a279b3801d492d2c0519b9085e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-05T19:44:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/0a0636e940508c514de305f14aad5b89f6ea03af%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [0a0636e940508c514de305f14aad5b89f6ea03af:.github/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/0a0636e940508c514de305f14aad5b89f6ea03af%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/trees/31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","tree":[{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/te1819a7-1/raw/.gitea/workflows/lint.yml?ref=0a0636e940508c514de305f14aad5b89f6ea03af
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename="lint.yml"; filename*=UTF-8''lint.yml
      content-length:
      - '17'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a56fc7673e287ffde87227245cd696ccb984f8e4"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
