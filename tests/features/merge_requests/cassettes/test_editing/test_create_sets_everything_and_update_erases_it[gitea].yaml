interactions:
- request:
    body: '{"name":"tbb8a91a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/user/repos
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","last_committer_date":"2027-01-04T18:25:28Z","last_author_date":"2027-01-04T18:25:28Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents/a.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:34819/alice/tbb8a91a-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/commits/79d89a9e798382e2f5f9251b1ccae95d8172af1e","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/commit/79d89a9e798382e2f5f9251b1ccae95d8172af1e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:28Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"name":"bug","color":"#112233"}'
    headers:
      content-length:
      - '32'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels
  response:
    body:
      string: '{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}

        '
    headers:
      content-length:
      - '164'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"v1"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/milestones
  response:
    body:
      string: '{"id":1,"title":"v1","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '191'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"fix/it"}'
    headers:
      content-length:
      - '127'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","last_committer_date":"2027-01-04T18:25:28Z","last_author_date":"2027-01-04T18:25:28Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents/b.txt?ref=fix%2Fit","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/src/branch/fix/it/b.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/raw/branch/fix/it/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/contents/b.txt?ref=fix%2Fit","git":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:34819/alice/tbb8a91a-1/src/branch/fix/it/b.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/commits/dd850d3612ea01d9665828f15bfc0e60d64f95f3","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/commit/dd850d3612ea01d9665828f15bfc0e60d64f95f3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:28Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/commits/79d89a9e798382e2f5f9251b1ccae95d8172af1e","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2037'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}]

        '
    headers:
      content-length:
      - '166'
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
    uri: http://127.0.0.1:34819/api/v1/orgs/alice/labels?page=1&limit=50
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: alice]"],"message":"GetOrgByName","url":"http://127.0.0.1:34819/api/swagger"}

        '
    headers:
      content-length:
      - '126'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/reviewers
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:34819/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '193'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/assignees
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/branches/fix/it
  response:
    body:
      string: '{"name":"fix/it","commit":{"id":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","message":"Change\n","url":"http://127.0.0.1:34819/alice/tbb8a91a-1/commit/dd850d3612ea01d9665828f15bfc0e60d64f95f3","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:28Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"assignees":["alice"],"base":"main","body":"Why","head":"fix/it","labels":[1],"milestone":1,"title":"Fix"}'
    headers:
      content-length:
      - '107'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"reviewers":["bob"]}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1/requested_reviewers
  response:
    body:
      string: '[{"id":4,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"REQUEST_REVIEW","body":"","commit_id":"","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","html_url":"","pull_request_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1"}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}]

        '
    headers:
      content-length:
      - '166'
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
    uri: http://127.0.0.1:34819/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '528'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '193'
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
    uri: http://127.0.0.1:34819/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:34819/api/v1/orgs/alice/labels?page=1&limit=50
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: alice]"],"message":"GetOrgByName","url":"http://127.0.0.1:34819/api/swagger"}

        '
    headers:
      content-length:
      - '126'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls?state=open&milestone=1&page=1&limit=50
  response:
    body:
      string: '[{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:34819/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/issues/search?state=open&type=pulls&review_requested=true&owner=alice&page=1&limit=50
  response:
    body:
      string: '[{"id":5,"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Fix","body":"Why","ref":"","assets":[],"labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1"},"repository":{"id":11,"name":"tbb8a91a-1","owner":"alice","full_name":"alice/tbb8a91a-1"},"pin_order":0}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"Why","labels":[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"due_on":null},"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34819/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:29Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"name":"bug","exclusive":false,"is_archived":false,"color":"112233","description":"","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/labels/1"}]

        '
    headers:
      content-length:
      - '166'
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
    uri: http://127.0.0.1:34819/api/v1/orgs/alice/labels?page=1&limit=50
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: alice]"],"message":"GetOrgByName","url":"http://127.0.0.1:34819/api/swagger"}

        '
    headers:
      content-length:
      - '126'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: DELETE
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1/labels/1
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"reviewers":["bob"]}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: DELETE
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1/requested_reviewers
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"milestone":0}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Fix","body":"Why","ref":"","assets":[],"labels":[],"milestone":null,"assignee":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assignees":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:30Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1"},"repository":{"id":11,"name":"tbb8a91a-1","owner":"alice","full_name":"alice/tbb8a91a-1"},"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"assignees":[],"body":""}'
    headers:
      content-length:
      - '26'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:30Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"/merge"}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1/comments
  response:
    body:
      string: '{"id":23,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"/merge","assets":[],"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:30Z"}

        '
    headers:
      content-length:
      - '866'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/it","ref":"fix/it","sha":"dd850d3612ea01d9665828f15bfc0e60d64f95f3","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbb8a91a-1","full_name":"alice/tbb8a91a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/languages","html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1","link":"","ssh_url":"root@localhost:alice/tbb8a91a-1.git","clone_url":"http://127.0.0.1:34819/alice/tbb8a91a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:28Z","updated_at":"2027-01-04T18:25:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"79d89a9e798382e2f5f9251b1ccae95d8172af1e","due_date":null,"created_at":"2027-01-04T18:25:29Z","updated_at":"2027-01-04T18:25:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/tbb8a91a-1/issues/1/comments?sort=asc
  response:
    body:
      string: '[{"id":23,"html_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1#issuecomment-23","pull_request_url":"http://127.0.0.1:34819/alice/tbb8a91a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"/merge","assets":[],"created_at":"2027-01-04T18:25:30Z","updated_at":"2027-01-04T18:25:30Z"}]

        '
    headers:
      content-length:
      - '868'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
