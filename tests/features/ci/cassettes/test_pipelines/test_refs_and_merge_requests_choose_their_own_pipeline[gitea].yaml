interactions:
- request:
    body: '{"name":"tfc6d961-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"}],"branch":"main"}'
    headers:
      content-length:
      - '263'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","last_committer_date":"2027-01-04T18:46:07Z","last_author_date":"2027-01-04T18:46:07Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:46255/alice/tfc6d961-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:46255/alice/tfc6d961-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/d277dd515ef7a1fa4e019955d754c0c8daa5d176","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:07Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/64c346f28e2738352ebd5486ccf5661ca9c07547","sha":"64c346f28e2738352ebd5486ccf5661ca9c07547","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main","new_branch":"fix/sum"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","last_committer_date":"2027-01-04T18:46:08Z","last_author_date":"2027-01-04T18:46:08Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents/a?ref=fix%2Fsum","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/src/branch/fix/sum/a","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:46255/alice/tfc6d961-1/raw/branch/fix/sum/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/contents/a?ref=fix%2Fsum","git":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:46255/alice/tfc6d961-1/src/branch/fix/sum/a"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/09c68f7daef9382ea528d8387c777f78087732dd","sha":"09c68f7daef9382ea528d8387c777f78087732dd","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2010'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"2027-01-04T18:46:07Z","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/d277dd515ef7a1fa4e019955d754c0c8daa5d176","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:07Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"2027-01-04T18:46:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=d277dd515ef7a1fa4e019955d754c0c8daa5d176&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":1,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/1","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:46:08Z","completed_at":"2027-01-04T18:46:08Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","total_count":1,"statuses":[{"id":2,"status":"success","target_url":"/alice/tfc6d961-1/actions/runs/1/jobs/0","description":"Successful
        in 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/d277dd515ef7a1fa4e019955d754c0c8daa5d176","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:08Z","updated_at":"2027-01-04T18:46:08Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/1/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":1,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/1","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/1/jobs/0","run_id":1,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/1","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","head_branch":"main","status":"completed","conclusion":"success","runner_id":1,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:08Z","started_at":"2027-01-04T18:46:08Z","completed_at":"2027-01-04T18:46:08Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/d277dd515ef7a1fa4e019955d754c0c8daa5d176%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/fbf579ab9b1e0c3e74201c42e14003ecd78f2a26","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/d277dd515ef7a1fa4e019955d754c0c8daa5d176%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [d277dd515ef7a1fa4e019955d754c0c8daa5d176:.github/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/raw/.gitea/workflows/ci.yml?ref=d277dd515ef7a1fa4e019955d754c0c8daa5d176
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/tags/fix/sum
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix/sum","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/fix/sum
  response:
    body:
      string: '{"name":"fix/sum","commit":{"id":"70e2a6f00543ad601483e4fef89188a1e32103b0","message":"Change\n","url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:46:08Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '731'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:09Z","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:46:09.4223800Z FAILED test_sum

        '
    headers:
      content-disposition:
      - attachment; filename="ci-test-2.log"; filename*=UTF-8''ci-test-2.log
      content-length:
      - '45'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/70e2a6f005
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/tags/70e2a6f005
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 70e2a6f005","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '101'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f005?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","created":"2027-01-04T18:46:08Z","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/70e2a6f00543ad601483e4fef89188a1e32103b0","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","created":"2027-01-04T18:46:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:09Z","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:46:09.4223800Z FAILED test_sum

        '
    headers:
      content-disposition:
      - attachment; filename="ci-test-2.log"; filename*=UTF-8''ci-test-2.log
      content-length:
      - '45'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/fix
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?branch=fix&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/pulls?state=all&sort=recentupdate&head=fix&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/fix/sum
  response:
    body:
      string: '{"name":"fix/sum","commit":{"id":"70e2a6f00543ad601483e4fef89188a1e32103b0","message":"Change\n","url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:46:08Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '731'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:09Z","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/x
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/tags/x
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: x","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '92'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/pulls?state=all&sort=recentupdate&head=x&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?branch=x&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?page=1&limit=4
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"},{"id":1,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/1","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:46:08Z","completed_at":"2027-01-04T18:46:08Z"}],"total_count":2}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?page=1&limit=5
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"},{"id":1,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/1","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/1","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":0,"run_number":1,"head_sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","started_at":"2027-01-04T18:46:08Z","completed_at":"2027-01-04T18:46:08Z"}],"total_count":2}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/tags/fix/sum
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: fix/sum","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/fix/sum
  response:
    body:
      string: '{"name":"fix/sum","commit":{"id":"70e2a6f00543ad601483e4fef89188a1e32103b0","message":"Change\n","url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:46:08Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '731'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/pulls?state=all&sort=recentupdate&head=fix%2Fsum&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?branch=fix%2Fsum&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/branches/70e2a6f005
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/tags/70e2a6f005
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 70e2a6f005","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '101'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f005?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","created":"2027-01-04T18:46:08Z","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/commit/70e2a6f00543ad601483e4fef89188a1e32103b0","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:08Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/trees/70e2a6f00543ad601483e4fef89188a1e32103b0","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","created":"2027-01-04T18:46:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/git/commits/d277dd515ef7a1fa4e019955d754c0c8daa5d176","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?status=failure&page=1&limit=23
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?status=in_progress&page=1&limit=23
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
    body: '{"head":"fix/sum","base":"main","title":"Fix"}'
    headers:
      content-length:
      - '46'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/sum","ref":"fix/sum","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","due_date":null,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:10Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tfc6d961-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix/sum","ref":"fix/sum","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d277dd515ef7a1fa4e019955d754c0c8daa5d176","due_date":null,"created_at":"2027-01-04T18:46:10Z","updated_at":"2027-01-04T18:46:10Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs?head_sha=70e2a6f00543ad601483e4fef89188a1e32103b0&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2","display_title":"Change","path":"ci.yml@refs/heads/fix/sum","event":"push","run_attempt":0,"run_number":2,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"failure","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","total_count":1,"statuses":[{"id":2,"status":"failure","target_url":"/alice/tfc6d961-1/actions/runs/2/jobs/0","description":"Failing
        after 0s","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/statuses/70e2a6f00543ad601483e4fef89188a1e32103b0","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T18:46:09Z","updated_at":"2027-01-04T18:46:09Z"}],"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfc6d961-1","full_name":"alice/tfc6d961-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/languages","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1","link":"","ssh_url":"root@localhost:alice/tfc6d961-1.git","clone_url":"http://127.0.0.1:46255/alice/tfc6d961-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:07Z","updated_at":"2027-01-04T18:46:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0","url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/commits/70e2a6f00543ad601483e4fef89188a1e32103b0/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":2,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2","html_url":"http://127.0.0.1:46255/alice/tfc6d961-1/actions/runs/2/jobs/0","run_id":2,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/runs/2","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"70e2a6f00543ad601483e4fef89188a1e32103b0","head_branch":"fix/sum","status":"completed","conclusion":"failure","runner_id":2,"runner_name":"scripted","steps":null,"created_at":"2027-01-04T18:46:09Z","started_at":"2027-01-04T18:46:09Z","completed_at":"2027-01-04T18:46:09Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tfc6d961-1/actions/jobs/2/logs
  response:
    body:
      string: '2027-01-04T18:46:09.4223800Z FAILED test_sum

        '
    headers:
      content-disposition:
      - attachment; filename="ci-test-2.log"; filename*=UTF-8''ci-test-2.log
      content-length:
      - '45'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
