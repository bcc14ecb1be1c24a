interactions:
- request:
    body: '{"name":"t2d7c916-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d7c916-1","full_name":"alice/t2d7c916-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/languages","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1","link":"","ssh_url":"root@localhost:alice/t2d7c916-1.git","clone_url":"http://127.0.0.1:46255/alice/t2d7c916-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:10Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"199e1d7d121e6e7d3b99ada030aa4da546a60209","last_commit_sha":"e3646579c496284e439521dba98f136a5eec66f3","last_committer_date":"2027-01-04T18:46:10Z","last_author_date":"2027-01-04T18:46:10Z","type":"file","size":167,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICBidWlsZDoKICAgIHJ1bnMtb246IHNjcmlwdGVkCiAgICBzdGVwczogW3tydW46IG1ha2UgYnVpbGR9XQo=","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","download_url":"http://127.0.0.1:46255/alice/t2d7c916-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209","html":"http://127.0.0.1:46255/alice/t2d7c916-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/e3646579c496284e439521dba98f136a5eec66f3","sha":"e3646579c496284e439521dba98f136a5eec66f3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/commit/e3646579c496284e439521dba98f136a5eec66f3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:10Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","sha":"71f9273f3ba2d65faf238bf477b8d75f2db3bbb6","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Notes [skip ci]","files":[{"operation":"create","path":"notes","content":"bg=="}],"branch":"main"}'
    headers:
      content-length:
      - '110'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents
  response:
    body:
      string: '{"files":[{"name":"notes","path":"notes","sha":"ef073cc45ccc66c921adc7ccc6221e38aa54ae17","last_commit_sha":"44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","last_committer_date":"2027-01-04T18:46:12Z","last_author_date":"2027-01-04T18:46:12Z","type":"file","size":1,"encoding":"base64","content":"bg==","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents/notes?ref=main","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/src/branch/main/notes","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/blobs/ef073cc45ccc66c921adc7ccc6221e38aa54ae17","download_url":"http://127.0.0.1:46255/alice/t2d7c916-1/raw/branch/main/notes","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/contents/notes?ref=main","git":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/blobs/ef073cc45ccc66c921adc7ccc6221e38aa54ae17","html":"http://127.0.0.1:46255/alice/t2d7c916-1/src/branch/main/notes"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","sha":"44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/commit/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:12Z"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/e3646579c496284e439521dba98f136a5eec66f3","sha":"e3646579c496284e439521dba98f136a5eec66f3","created":"0001-01-01T00:00:00Z"}],"message":"Notes
        [skip ci]\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/9f6fd20a0e5856c3d35ef66c57a7b7d708f1078e","sha":"9f6fd20a0e5856c3d35ef66c57a7b7d708f1078e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2028'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d7c916-1","full_name":"alice/t2d7c916-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/languages","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1","link":"","ssh_url":"root@localhost:alice/t2d7c916-1.git","clone_url":"http://127.0.0.1:46255/alice/t2d7c916-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/version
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","sha":"44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","created":"2027-01-04T18:46:12Z","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/commit/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:12Z"},"message":"Notes
        [skip ci]\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","sha":"44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","created":"2027-01-04T18:46:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/commits/e3646579c496284e439521dba98f136a5eec66f3","sha":"e3646579c496284e439521dba98f136a5eec66f3","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs?head_sha=44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d7c916-1","full_name":"alice/t2d7c916-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/languages","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1","link":"","ssh_url":"root@localhost:alice/t2d7c916-1.git","clone_url":"http://127.0.0.1:46255/alice/t2d7c916-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/commits/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs/3","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"e3646579c496284e439521dba98f136a5eec66f3","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d7c916-1","full_name":"alice/t2d7c916-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/languages","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1","link":"","ssh_url":"root@localhost:alice/t2d7c916-1.git","clone_url":"http://127.0.0.1:46255/alice/t2d7c916-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:12Z","completed_at":"2027-01-04T18:46:12Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":3,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/jobs/3","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/actions/runs/1/jobs/0","run_id":3,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs/3","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"e3646579c496284e439521dba98f136a5eec66f3","head_branch":"main","status":"completed","conclusion":"success","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:12Z","started_at":"2027-01-04T18:46:12Z","completed_at":"2027-01-04T18:46:12Z"},{"id":4,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/jobs/4","html_url":"http://127.0.0.1:46255/alice/t2d7c916-1/actions/runs/1/jobs/1","run_id":3,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/runs/3","name":"build","labels":["scripted"],"run_attempt":1,"head_sha":"e3646579c496284e439521dba98f136a5eec66f3","head_branch":"main","status":"completed","conclusion":"failure","runner_id":3,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:12Z","started_at":"2027-01-04T18:46:12Z","completed_at":"2027-01-04T18:46:12Z"}],"total_count":2}

        '
    headers:
      content-length:
      - '1196'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7:.github/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"a56d70078669c1528db91bd2370818d9940f406b","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/trees/a56d70078669c1528db91bd2370818d9940f406b","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":167,"sha":"199e1d7d121e6e7d3b99ada030aa4da546a60209","url":"http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/git/blobs/199e1d7d121e6e7d3b99ada030aa4da546a60209"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/raw/.gitea/workflows/ci.yml?ref=44c469eeb8a0178e0ff78145a2ffc6bfe37cf3e7
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  lint:\n    runs-on:
        scripted\n    steps: [{run: make lint}]\n  build:\n    runs-on: scripted\n
        \   steps: [{run: make build}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '167'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"199e1d7d121e6e7d3b99ada030aa4da546a60209"'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t2d7c916-1/actions/jobs/4/logs
  response:
    body:
      string: "2027-01-04T18:46:12.7701820Z section_start:1767607201:build[collapsed=true]\r\e[0K\e[36;1mBuilding\e[0;m\n2027-01-04T18:46:12.7701820Z
        ::group::Dependencies\n2027-01-04T18:46:12.7701820Z fetching 10%\rfetching
        55%\rfetching 100%\n2027-01-04T18:46:12.7701820Z ::endgroup::\n2027-01-04T18:46:12.7701820Z
        \e[1msrc/sum.c:7:3: \e[31merror:\e[0m expected ';'\n2027-01-04T18:46:12.7701820Z
        \    return a + b\n2027-01-04T18:46:12.7701820Z compiling unit 0\n2027-01-04T18:46:12.7701820Z
        compiling unit 1\n2027-01-04T18:46:12.7701820Z compiling unit 2\n2027-01-04T18:46:12.7701820Z
        compiling unit 3\n2027-01-04T18:46:12.7701820Z compiling unit 4\n2027-01-04T18:46:12.7701820Z
        compiling unit 5\n2027-01-04T18:46:12.7701820Z compiling unit 6\n2027-01-04T18:46:12.7701820Z
        compiling unit 7\n2027-01-04T18:46:12.7701820Z compiling unit 8\n2027-01-04T18:46:12.7701820Z
        compiling unit 9\n2027-01-04T18:46:12.7701820Z compiling unit 10\n2027-01-04T18:46:12.7701820Z
        compiling unit 11\n2027-01-04T18:46:12.7701820Z compiling unit 12\n2027-01-04T18:46:12.7701820Z
        compiling unit 13\n2027-01-04T18:46:12.7701820Z compiling unit 14\n2027-01-04T18:46:12.7701820Z
        compiling unit 15\n2027-01-04T18:46:12.7701820Z compiling unit 16\n2027-01-04T18:46:12.7701820Z
        compiling unit 17\n2027-01-04T18:46:12.7701820Z compiling unit 18\n2027-01-04T18:46:12.7701820Z
        compiling unit 19\n2027-01-04T18:46:12.7701820Z compiling unit 20\n2027-01-04T18:46:12.7701820Z
        compiling unit 21\n2027-01-04T18:46:12.7701820Z compiling unit 22\n2027-01-04T18:46:12.7701820Z
        compiling unit 23\n2027-01-04T18:46:12.7701820Z compiling unit 24\n2027-01-04T18:46:12.7701820Z
        compiling unit 25\n2027-01-04T18:46:12.7701820Z compiling unit 26\n2027-01-04T18:46:12.7701820Z
        compiling unit 27\n2027-01-04T18:46:12.7701820Z compiling unit 28\n2027-01-04T18:46:12.7701820Z
        compiling unit 29\n2027-01-04T18:46:12.7701820Z compiling unit 30\n2027-01-04T18:46:12.7701820Z
        compiling unit 31\n2027-01-04T18:46:12.7701820Z compiling unit 32\n2027-01-04T18:46:12.7701820Z
        compiling unit 33\n2027-01-04T18:46:12.7701820Z compiling unit 34\n2027-01-04T18:46:12.7701820Z
        compiling unit 35\n2027-01-04T18:46:12.7701820Z compiling unit 36\n2027-01-04T18:46:12.7701820Z
        compiling unit 37\n2027-01-04T18:46:12.7701820Z compiling unit 38\n2027-01-04T18:46:12.7701820Z
        compiling unit 39\n2027-01-04T18:46:12.7701820Z compiling unit 40\n2027-01-04T18:46:12.7701820Z
        compiling unit 41\n2027-01-04T18:46:12.7701820Z compiling unit 42\n2027-01-04T18:46:12.7701820Z
        compiling unit 43\n2027-01-04T18:46:12.7701820Z compiling unit 44\n2027-01-04T18:46:12.7701820Z
        compiling unit 45\n2027-01-04T18:46:12.7701820Z compiling unit 46\n2027-01-04T18:46:12.7701820Z
        compiling unit 47\n2027-01-04T18:46:12.7701820Z compiling unit 48\n2027-01-04T18:46:12.7701820Z
        compiling unit 49\n2027-01-04T18:46:12.7701820Z compiling unit 50\n2027-01-04T18:46:12.7701820Z
        compiling unit 51\n2027-01-04T18:46:12.7701820Z compiling unit 52\n2027-01-04T18:46:12.7701820Z
        compiling unit 53\n2027-01-04T18:46:12.7701820Z compiling unit 54\n2027-01-04T18:46:12.7701820Z
        compiling unit 55\n2027-01-04T18:46:12.7701820Z compiling unit 56\n2027-01-04T18:46:12.7701820Z
        compiling unit 57\n2027-01-04T18:46:12.7701820Z compiling unit 58\n2027-01-04T18:46:12.7701820Z
        compiling unit 59\n2027-01-04T18:46:12.7701820Z compiling unit 60\n2027-01-04T18:46:12.7701820Z
        compiling unit 61\n2027-01-04T18:46:12.7701820Z compiling unit 62\n2027-01-04T18:46:12.7701820Z
        compiling unit 63\n2027-01-04T18:46:12.7701820Z compiling unit 64\n2027-01-04T18:46:12.7701820Z
        compiling unit 65\n2027-01-04T18:46:12.7701820Z compiling unit 66\n2027-01-04T18:46:12.7701820Z
        compiling unit 67\n2027-01-04T18:46:12.7701820Z compiling unit 68\n2027-01-04T18:46:12.7701820Z
        compiling unit 69\n2027-01-04T18:46:12.7701820Z compiling unit 70\n2027-01-04T18:46:12.7701820Z
        compiling unit 71\n2027-01-04T18:46:12.7701820Z compiling unit 72\n2027-01-04T18:46:12.7701820Z
        compiling unit 73\n2027-01-04T18:46:12.7701820Z compiling unit 74\n2027-01-04T18:46:12.7701820Z
        compiling unit 75\n2027-01-04T18:46:12.7701820Z compiling unit 76\n2027-01-04T18:46:12.7701820Z
        compiling unit 77\n2027-01-04T18:46:12.7701820Z compiling unit 78\n2027-01-04T18:46:12.7701820Z
        compiling unit 79\n2027-01-04T18:46:12.7701820Z compiling unit 80\n2027-01-04T18:46:12.7701820Z
        compiling unit 81\n2027-01-04T18:46:12.7701820Z compiling unit 82\n2027-01-04T18:46:12.7701820Z
        compiling unit 83\n2027-01-04T18:46:12.7701820Z compiling unit 84\n2027-01-04T18:46:12.7701820Z
        compiling unit 85\n2027-01-04T18:46:12.7701820Z compiling unit 86\n2027-01-04T18:46:12.7701820Z
        compiling unit 87\n2027-01-04T18:46:12.7701820Z compiling unit 88\n2027-01-04T18:46:12.7701820Z
        compiling unit 89\n2027-01-04T18:46:12.7701820Z compiling unit 90\n2027-01-04T18:46:12.7701820Z
        compiling unit 91\n2027-01-04T18:46:12.7701820Z compiling unit 92\n2027-01-04T18:46:12.7701820Z
        compiling unit 93\n2027-01-04T18:46:12.7701820Z compiling unit 94\n2027-01-04T18:46:12.7701820Z
        compiling unit 95\n2027-01-04T18:46:12.7701820Z compiling unit 96\n2027-01-04T18:46:12.7701820Z
        compiling unit 97\n2027-01-04T18:46:12.7701820Z compiling unit 98\n2027-01-04T18:46:12.7701820Z
        compiling unit 99\n2027-01-04T18:46:12.7701820Z compiling unit 100\n2027-01-04T18:46:12.7701820Z
        compiling unit 101\n2027-01-04T18:46:12.7701820Z compiling unit 102\n2027-01-04T18:46:12.7701820Z
        compiling unit 103\n2027-01-04T18:46:12.7701820Z compiling unit 104\n2027-01-04T18:46:12.7701820Z
        compiling unit 105\n2027-01-04T18:46:12.7701820Z compiling unit 106\n2027-01-04T18:46:12.7701820Z
        compiling unit 107\n2027-01-04T18:46:12.7701820Z compiling unit 108\n2027-01-04T18:46:12.7701820Z
        compiling unit 109\n2027-01-04T18:46:12.7701820Z compiling unit 110\n2027-01-04T18:46:12.7701820Z
        compiling unit 111\n2027-01-04T18:46:12.7701820Z compiling unit 112\n2027-01-04T18:46:12.7701820Z
        compiling unit 113\n2027-01-04T18:46:12.7701820Z compiling unit 114\n2027-01-04T18:46:12.7701820Z
        compiling unit 115\n2027-01-04T18:46:12.7701820Z compiling unit 116\n2027-01-04T18:46:12.7701820Z
        compiling unit 117\n2027-01-04T18:46:12.7701820Z compiling unit 118\n2027-01-04T18:46:12.7701820Z
        compiling unit 119\n2027-01-04T18:46:12.7701820Z compiling unit 120\n2027-01-04T18:46:12.7701820Z
        compiling unit 121\n2027-01-04T18:46:12.7701820Z compiling unit 122\n2027-01-04T18:46:12.7701820Z
        compiling unit 123\n2027-01-04T18:46:12.7701820Z compiling unit 124\n2027-01-04T18:46:12.7701820Z
        compiling unit 125\n2027-01-04T18:46:12.7701820Z compiling unit 126\n2027-01-04T18:46:12.7701820Z
        compiling unit 127\n2027-01-04T18:46:12.7701820Z compiling unit 128\n2027-01-04T18:46:12.7701820Z
        compiling unit 129\n2027-01-04T18:46:12.7701820Z compiling unit 130\n2027-01-04T18:46:12.7701820Z
        compiling unit 131\n2027-01-04T18:46:12.7701820Z compiling unit 132\n2027-01-04T18:46:12.7701820Z
        compiling unit 133\n2027-01-04T18:46:12.7701820Z compiling unit 134\n2027-01-04T18:46:12.7701820Z
        compiling unit 135\n2027-01-04T18:46:12.7701820Z compiling unit 136\n2027-01-04T18:46:12.7701820Z
        compiling unit 137\n2027-01-04T18:46:12.7701820Z compiling unit 138\n2027-01-04T18:46:12.7701820Z
        compiling unit 139\n2027-01-04T18:46:12.7701820Z compiling unit 140\n2027-01-04T18:46:12.7701820Z
        compiling unit 141\n2027-01-04T18:46:12.7701820Z compiling unit 142\n2027-01-04T18:46:12.7701820Z
        compiling unit 143\n2027-01-04T18:46:12.7701820Z compiling unit 144\n2027-01-04T18:46:12.7701820Z
        compiling unit 145\n2027-01-04T18:46:12.7701820Z compiling unit 146\n2027-01-04T18:46:12.7701820Z
        compiling unit 147\n2027-01-04T18:46:12.7701820Z compiling unit 148\n2027-01-04T18:46:12.7701820Z
        compiling unit 149\n2027-01-04T18:46:12.7701820Z section_end:1767607209:build\r\e[0K\n2027-01-04T18:46:12.7701820Z
        \e[31;1mJob failed: exit code 1\e[0;m\n"
    headers:
      content-disposition:
      - attachment; filename="ci-build-4.log"; filename*=UTF-8''ci-build-4.log
      content-length:
      - '7604'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
