interactions:
- request:
    body: '{"name":"t880346c-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-1","full_name":"alice/t880346c-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-1","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1","link":"","ssh_url":"root@localhost:alice/t880346c-1.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:34Z","updated_at":"2027-01-04T21:09:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQo="}],"branch":"main"}'
    headers:
      content-length:
      - '347'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"199e1d7d121e6e7d3b99ada030aa4da546a60209","last_commit_sha":"209ce80e8ffd754afcf7ba5a1b5584f1fece75b2","last_committer_date":"2027-01-04T21:09:35Z","last_author_date":"2027-01-04T21:09:35Z","type":"file","size":167,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQo=","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t880346c-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","download_url":"http://127.0.0.1:41207/alice/t880346c-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","html":"http://127.0.0.1:41207/alice/t880346c-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/git/commits/209ce80e8ffd754afcf7ba5a1b5584f1fece75b2","sha":"209ce80e8ffd754afcf7ba5a1b5584f1fece75b2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t880346c-1/commit/209ce80e8ffd754afcf7ba5a1b5584f1fece75b2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:35Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:35Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-1/git/trees/71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","sha":"71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t880346c-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBkb2NzOgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBkb2NzfV0K"}],"branch":"main"}'
    headers:
      content-length:
      - '263'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9","last_commit_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","last_committer_date":"2027-01-04T21:09:39Z","last_author_date":"2027-01-04T21:09:39Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBkb2NzOgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBkb2NzfV0K","target":null,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:41207/alice/t880346c-2/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/blobs/9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9","download_url":"http://127.0.0.1:41207/alice/t880346c-2/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/blobs/9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9","html":"http://127.0.0.1:41207/alice/t880346c-2/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/commits/23a27bb4b5cc17e417983ceac4218a68662c3527","sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41207/alice/t880346c-2/commit/23a27bb4b5cc17e417983ceac4218a68662c3527","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:39Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/trees/290918b717af2df34c8fa7c3c05284d181d95185","sha":"290918b717af2df34c8fa7c3c05284d181d95185","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41207/api/v1/version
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/commits/23a27bb4b5cc17e417983ceac4218a68662c3527","sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","created":"2027-01-04T21:09:39Z","html_url":"http://127.0.0.1:41207/alice/t880346c-2/commit/23a27bb4b5cc17e417983ceac4218a68662c3527","commit":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/commits/23a27bb4b5cc17e417983ceac4218a68662c3527","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:39Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/trees/23a27bb4b5cc17e417983ceac4218a68662c3527","sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","created":"2027-01-04T21:09:39Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs?head_sha=23a27bb4b5cc17e417983ceac4218a68662c3527&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/commits/23a27bb4b5cc17e417983ceac4218a68662c3527/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/t880346c-2/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/statuses/23a27bb4b5cc17e417983ceac4218a68662c3527","context":"CI
        / docs (push)","creator":null,"created_at":"2027-01-04T21:09:42Z","updated_at":"2027-01-04T21:09:42Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/commits/23a27bb4b5cc17e417983ceac4218a68662c3527","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/commits/23a27bb4b5cc17e417983ceac4218a68662c3527/status"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":6,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:41Z","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/trees/23a27bb4b5cc17e417983ceac4218a68662c3527%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"b0df6752676d89637f4323b651eea139440424c4","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/trees/b0df6752676d89637f4323b651eea139440424c4","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/blobs/9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/git/trees/23a27bb4b5cc17e417983ceac4218a68662c3527%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [23a27bb4b5cc17e417983ceac4218a68662c3527:.github/workflows]","url":"http://127.0.0.1:41207/api/swagger"}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/raw/.gitea/workflows/ci.yml?ref=23a27bb4b5cc17e417983ceac4218a68662c3527
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  docs:\n    runs-on:
        scripted\n    steps: [{run: make docs}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '105'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"9c36ec0f4a8f0d51d5c77f2fca58339521a6c4b9"'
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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs?page=1&limit=23
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":6,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:41Z","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":6,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:41Z","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:41Z","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}

        '
    headers:
      content-length:
      - '584'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41207/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41207/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t880346c-2","full_name":"alice/t880346c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/languages","html_url":"http://127.0.0.1:41207/alice/t880346c-2","url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2","link":"","ssh_url":"root@localhost:alice/t880346c-2.git","clone_url":"http://127.0.0.1:41207/alice/t880346c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:39Z","updated_at":"2027-01-04T21:09:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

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
    uri: http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":6,"url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/jobs/6","html_url":"http://127.0.0.1:41207/alice/t880346c-2/actions/runs/1/jobs/0","run_id":4,"run_url":"http://127.0.0.1:41207/api/v1/repos/alice/t880346c-2/actions/runs/4","name":"docs","labels":["scripted"],"run_attempt":1,"head_sha":"23a27bb4b5cc17e417983ceac4218a68662c3527","head_branch":"main","status":"completed","conclusion":"success","runner_id":4,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T21:09:41Z","started_at":"2027-01-04T21:09:42Z","completed_at":"2027-01-04T21:09:42Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '611'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
