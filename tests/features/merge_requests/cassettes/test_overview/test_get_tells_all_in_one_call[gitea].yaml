interactions:
- request:
    body: '{"name":"td555f95-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","last_committer_date":"2027-01-04T18:25:18Z","last_author_date":"2027-01-04T18:25:18Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/td555f95-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/alice/td555f95-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/alice/td555f95-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/b5f2f5cb4351a97a6d868a29965713dc89b0673b","sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/td555f95-1/commit/b5f2f5cb4351a97a6d868a29965713dc89b0673b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"title":"Crash","body":""}'
    headers:
      content-length:
      - '27'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/issues
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/issues/1","html_url":"http://127.0.0.1:41921/alice/td555f95-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":6,"name":"td555f95-1","owner":"alice","full_name":"alice/td555f95-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1146'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","last_committer_date":"2027-01-04T18:25:18Z","last_author_date":"2027-01-04T18:25:18Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41921/alice/td555f95-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41921/alice/td555f95-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41921/alice/td555f95-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/a654f5d31b91fde9f3623fd8b2632839beec919e","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/td555f95-1/commit/a654f5d31b91fde9f3623fd8b2632839beec919e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/b5f2f5cb4351a97a6d868a29965713dc89b0673b","sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"WIP: Change","body":"Fixes #1."}'
    headers:
      content-length:
      - '73'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        Change","body":"Fixes #1.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":true,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","due_date":null,"created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"failure","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/statuses/a654f5d31b91fde9f3623fd8b2632839beec919e
  response:
    body:
      string: '{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/statuses/a654f5d31b91fde9f3623fd8b2632839beec919e","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z"}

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
    body: '{"event":"APPROVED"}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls/2/reviews
  response:
    body:
      string: '{"id":5,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a654f5d31b91fde9f3623fd8b2632839beec919e","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2#issuecomment-11","pull_request_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2"}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls/2/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"a654f5d31b91fde9f3623fd8b2632839beec919e","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2#issuecomment-11","pull_request_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls/2/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"b.txt","status":"added","additions":1,"deletions":0,"changes":1,"html_url":"http://127.0.0.1:41921/alice/td555f95-1/src/commit/a654f5d31b91fde9f3623fd8b2632839beec919e/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/contents/b.txt?ref=a654f5d31b91fde9f3623fd8b2632839beec919e","raw_url":"http://127.0.0.1:41921/alice/td555f95-1/raw/commit/a654f5d31b91fde9f3623fd8b2632839beec919e/b.txt"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls/2
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        Change","body":"Fixes #1.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":true,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","diff_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2.diff","patch_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","due_date":null,"created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/issues/2/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":10,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2#issuecomment-10","pull_request_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"a654f5d31b91fde9f3623fd8b2632839beec919e\"]}","created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":11,"type":"review","html_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2#issuecomment-11","pull_request_url":"http://127.0.0.1:41921/alice/td555f95-1/pulls/2","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"","created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":5,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/commits/a654f5d31b91fde9f3623fd8b2632839beec919e/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","total_count":1,"statuses":[{"id":1,"status":"failure","target_url":"","description":"","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/statuses/a654f5d31b91fde9f3623fd8b2632839beec919e","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:25:19Z","updated_at":"2027-01-04T18:25:19Z"}],"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td555f95-1","full_name":"alice/td555f95-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/languages","html_url":"http://127.0.0.1:41921/alice/td555f95-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1","link":"","ssh_url":"root@localhost:alice/td555f95-1.git","clone_url":"http://127.0.0.1:41921/alice/td555f95-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/commits/a654f5d31b91fde9f3623fd8b2632839beec919e","url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/commits/a654f5d31b91fde9f3623fd8b2632839beec919e/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/commits?sha=b5f2f5cb4351a97a6d868a29965713dc89b0673b&stat=false&verification=false&files=false&page=1&limit=1&not=a654f5d31b91fde9f3623fd8b2632839beec919e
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","message":"Initial
        commit\n","url":"http://127.0.0.1:41921/alice/td555f95-1/commit/b5f2f5cb4351a97a6d868a29965713dc89b0673b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:18Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/a654f5d31b91fde9f3623fd8b2632839beec919e","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","created":"2027-01-04T18:25:18Z","html_url":"http://127.0.0.1:41921/alice/td555f95-1/commit/a654f5d31b91fde9f3623fd8b2632839beec919e","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/a654f5d31b91fde9f3623fd8b2632839beec919e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/trees/a654f5d31b91fde9f3623fd8b2632839beec919e","sha":"a654f5d31b91fde9f3623fd8b2632839beec919e","created":"2027-01-04T18:25:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/td555f95-1/git/commits/b5f2f5cb4351a97a6d868a29965713dc89b0673b","sha":"b5f2f5cb4351a97a6d868a29965713dc89b0673b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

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
version: 1
