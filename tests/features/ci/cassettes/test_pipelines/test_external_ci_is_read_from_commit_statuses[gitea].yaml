interactions:
- request:
    body: '{"name":"t9e3c4a8-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: HEAD","url":"http://127.0.0.1:46255/api/swagger"}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '97'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","last_committer_date":"2027-01-04T18:46:13Z","last_author_date":"2027-01-04T18:46:13Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/contents/a?ref=main","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/src/branch/main/a","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/contents/a?ref=main","git":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:46255/alice/t9e3c4a8-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/commit/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"parents":[],"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1794'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/commit/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2003'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/actions/runs?head_sha=4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/actions/runs?branch=main&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad:.github/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad:.gitea/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '131'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '{"state":"success","context":"lint","description":"","target_url":"https://ci.example.com/lint"}'
    headers:
      content-length:
      - '96'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad
  response:
    body:
      string: '{"id":1,"status":"success","target_url":"https://ci.example.com/lint","description":"","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"lint","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"}

        '
    headers:
      content-length:
      - '842'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"failure","context":"jenkins","description":"3 tests failed","target_url":"https://ci.example.com/jenkins"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad
  response:
    body:
      string: '{"id":2,"status":"failure","target_url":"https://ci.example.com/jenkins","description":"3
        tests failed","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"jenkins","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"}

        '
    headers:
      content-length:
      - '862'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/commit/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2003'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/actions/runs?head_sha=4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","total_count":2,"statuses":[{"id":1,"status":"success","target_url":"https://ci.example.com/lint","description":"","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"lint","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"},{"id":2,"status":"failure","target_url":"https://ci.example.com/jenkins","description":"3
        tests failed","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"jenkins","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"}],"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1/commit/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:13Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/git/trees/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","created":"2027-01-04T18:46:13Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2003'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/actions/runs?head_sha=4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad&page=1&limit=50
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status?page=1&limit=50
  response:
    body:
      string: '{"state":"failure","sha":"4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","total_count":2,"statuses":[{"id":1,"status":"success","target_url":"https://ci.example.com/lint","description":"","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"lint","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"},{"id":2,"status":"failure","target_url":"https://ci.example.com/jenkins","description":"3
        tests failed","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/statuses/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","context":"jenkins","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T18:46:14Z","updated_at":"2027-01-04T18:46:14Z"}],"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e3c4a8-1","full_name":"alice/t9e3c4a8-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/languages","html_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1","link":"","ssh_url":"root@localhost:alice/t9e3c4a8-1.git","clone_url":"http://127.0.0.1:46255/alice/t9e3c4a8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:13Z","updated_at":"2027-01-04T18:46:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad","url":"http://127.0.0.1:46255/api/v1/repos/alice/t9e3c4a8-1/commits/4335ebc08e62b1ca18f76d4e86bd1dced4e1f3ad/status"}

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
version: 1
