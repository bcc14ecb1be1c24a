interactions:
- request:
    body: '{"name":"t78969d2-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICB1bml0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB1bml0fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '423'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"3e5dec3ec5c234667c87f225d2ca9043d821d8ca","last_commit_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","last_committer_date":"2027-01-04T18:57:18Z","last_author_date":"2027-01-04T18:57:18Z","type":"file","size":223,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICBsaW50OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSBsaW50fV0KICB1bml0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB1bml0fV0KICBlMmU6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIGUyZX1dCg==","target":null,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/blobs/3e5dec3ec5c234667c87f225d2ca9043d821d8ca","download_url":"http://127.0.0.1:38377/alice/t78969d2-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/blobs/3e5dec3ec5c234667c87f225d2ca9043d821d8ca","html":"http://127.0.0.1:38377/alice/t78969d2-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/4a55d0f358337194090b80fdb968e22cfdc6d316","sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/commit/4a55d0f358337194090b80fdb968e22cfdc6d316","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:18Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/a4dc172a1b83f9f05df09372f3621b47a5e0af58","sha":"a4dc172a1b83f9f05df09372f3621b47a5e0af58","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:38377/api/v1/version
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/4a55d0f358337194090b80fdb968e22cfdc6d316","sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","created":"2027-01-04T18:57:18Z","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/commit/4a55d0f358337194090b80fdb968e22cfdc6d316","commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/4a55d0f358337194090b80fdb968e22cfdc6d316","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:18Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/4a55d0f358337194090b80fdb968e22cfdc6d316","sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","created":"2027-01-04T18:57:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/4a55d0f358337194090b80fdb968e22cfdc6d316%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4a55d0f358337194090b80fdb968e22cfdc6d316:.github/workflows]","url":"http://127.0.0.1:38377/api/swagger"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/4a55d0f358337194090b80fdb968e22cfdc6d316%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"16d82fd1527fcebafdd4f24d3ed127330670e5f4","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/16d82fd1527fcebafdd4f24d3ed127330670e5f4","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":223,"sha":"3e5dec3ec5c234667c87f225d2ca9043d821d8ca","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/blobs/3e5dec3ec5c234667c87f225d2ca9043d821d8ca"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/raw/.gitea/workflows/ci.yml?ref=4a55d0f358337194090b80fdb968e22cfdc6d316
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  lint:\n    runs-on:
        scripted\n    steps: [{run: make lint}]\n  unit:\n    runs-on: scripted\n
        \   steps: [{run: make unit}]\n  e2e:\n    runs-on: scripted\n    steps: [{run:
        make e2e}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '223'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"3e5dec3ec5c234667c87f225d2ca9043d821d8ca"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"ref":"refs/heads/main"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/workflows/ci.yml/dispatches?return_run_details=true
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs?page=1&limit=10
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"queued","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"},{"id":1,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:21Z","completed_at":"2027-01-04T18:57:22Z"}],"total_count":2}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main","new_branch":"fix"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","last_committer_date":"2027-01-04T18:57:24Z","last_author_date":"2027-01-04T18:57:24Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents/a?ref=fix","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/src/branch/fix/a","git_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:38377/alice/t78969d2-1/raw/branch/fix/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/contents/a?ref=fix","git":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:38377/alice/t78969d2-1/src/branch/fix/a"}}],"commit":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/ead71f2d02e67e6b144ec754c2956762c734223a","sha":"ead71f2d02e67e6b144ec754c2956762c734223a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/commit/ead71f2d02e67e6b144ec754c2956762c734223a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:24Z"},"parents":[{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/commits/4a55d0f358337194090b80fdb968e22cfdc6d316","sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/git/trees/cfb6f86e8cab8c0087184885c44e0cb98ace5a95","sha":"cfb6f86e8cab8c0087184885c44e0cb98ace5a95","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1986'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":9,"name":"e2e","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":8,"name":"unit","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":7,"name":"lint","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:26Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:26Z"},{"id":6,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":5,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":4,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":3,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":2,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":1,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:21Z"}],"total_count":9}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/3","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/heads/fix","event":"push","run_attempt":0,"run_number":3,"head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","head_branch":"fix","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:57:26Z","completed_at":"2027-01-04T18:57:27Z"},{"id":2,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:24Z","completed_at":"2027-01-04T18:57:24Z"},{"id":1,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:21Z","completed_at":"2027-01-04T18:57:22Z"}],"total_count":3}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/3","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/heads/fix","event":"push","run_attempt":0,"run_number":3,"head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","head_branch":"fix","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:57:26Z","completed_at":"2027-01-04T18:57:27Z"},{"id":2,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"workflow_dispatch","run_attempt":0,"run_number":2,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:24Z","completed_at":"2027-01-04T18:57:24Z"},{"id":1,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:57:21Z","completed_at":"2027-01-04T18:57:22Z"}],"total_count":3}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/1","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:21Z","started_at":"2027-01-04T18:57:21Z","completed_at":"2027-01-04T18:57:22Z"},{"id":2,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/2","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1/jobs/1","run_id":1,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","name":"unit","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:21Z","started_at":"2027-01-04T18:57:22Z","completed_at":"2027-01-04T18:57:22Z"},{"id":3,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/3","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1/jobs/2","run_id":1,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/1","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"failure","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:21Z","started_at":"2027-01-04T18:57:22Z","completed_at":"2027-01-04T18:57:22Z"}],"total_count":3}

        '
    headers:
      content-length:
      - '1778'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":4,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/4","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","name":"lint","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:23Z","started_at":"2027-01-04T18:57:24Z","completed_at":"2027-01-04T18:57:24Z"},{"id":5,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/5","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2/jobs/1","run_id":2,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","name":"unit","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:23Z","started_at":"2027-01-04T18:57:24Z","completed_at":"2027-01-04T18:57:24Z"},{"id":6,"url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/6","html_url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2/jobs/2","run_id":2,"run_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/runs/2","name":"e2e","labels":["scripted"],"run_attempt":1,"head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","head_branch":"main","status":"completed","conclusion":"success","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:57:23Z","started_at":"2027-01-04T18:57:24Z","completed_at":"2027-01-04T18:57:24Z"}],"total_count":3}

        '
    headers:
      content-length:
      - '1778'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/jobs/3/logs
  response:
    body:
      string: '2027-01-04T18:57:22.7402850Z error: no

        '
    headers:
      content-disposition:
      - attachment; filename="ci-e2e-3.log"; filename*=UTF-8''ci-e2e-3.log
      content-length:
      - '39'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/tags/fix
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix","url":"http://127.0.0.1:38377/api/swagger"}

        '
    headers:
      content-length:
      - '94'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"ead71f2d02e67e6b144ec754c2956762c734223a","message":"Change\n","url":"http://127.0.0.1:38377/alice/t78969d2-1/commit/ead71f2d02e67e6b144ec754c2956762c734223a","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:57:24Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '727'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":9,"name":"e2e","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":8,"name":"unit","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":7,"name":"lint","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:26Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:26Z"},{"id":6,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":5,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":4,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":3,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":2,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":1,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:21Z"}],"total_count":9}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/branches/typo
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:38377/api/swagger"}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/tags/typo
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: typo","url":"http://127.0.0.1:38377/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":9,"name":"e2e","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":8,"name":"unit","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:27Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:27Z"},{"id":7,"name":"lint","head_branch":"fix","head_sha":"ead71f2d02e67e6b144ec754c2956762c734223a","run_number":3,"event":"push","display_title":"Change","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/3","created_at":"2027-01-04T18:57:26Z","updated_at":"2027-01-04T18:57:27Z","run_started_at":"2027-01-04T18:57:26Z"},{"id":6,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":5,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":4,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":2,"event":"workflow_dispatch","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/2","created_at":"2027-01-04T18:57:24Z","updated_at":"2027-01-04T18:57:24Z","run_started_at":"2027-01-04T18:57:24Z"},{"id":3,"name":"e2e","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":2,"name":"unit","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"failure","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:22Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:22Z"},{"id":1,"name":"lint","head_branch":"main","head_sha":"4a55d0f358337194090b80fdb968e22cfdc6d316","run_number":1,"event":"push","display_title":"Initial
        commit","status":"success","workflow_id":"ci.yml","url":"http://127.0.0.1:38377/alice/t78969d2-1/actions/runs/1","created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:22Z","run_started_at":"2027-01-04T18:57:21Z"}],"total_count":9}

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
    uri: http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:38377/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:38377/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t78969d2-1","full_name":"alice/t78969d2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1/languages","html_url":"http://127.0.0.1:38377/alice/t78969d2-1","url":"http://127.0.0.1:38377/api/v1/repos/alice/t78969d2-1","link":"","ssh_url":"root@localhost:alice/t78969d2-1.git","clone_url":"http://127.0.0.1:38377/alice/t78969d2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
