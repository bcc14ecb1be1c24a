interactions:
- request:
    body: '{"name":"t19c2502-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43549/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t19c2502-1","full_name":"alice/t19c2502-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/languages","html_url":"http://127.0.0.1:43549/alice/t19c2502-1","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1","link":"","ssh_url":"root@localhost:alice/t19c2502-1.git","clone_url":"http://127.0.0.1:43549/alice/t19c2502-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:58:22Z","updated_at":"2027-01-04T18:58:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"README.md","content":"T2xk"}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents
  response:
    body:
      string: '{"files":[{"name":"README.md","path":"README.md","sha":"f4b798c844bdbad5b66b3d15deb4b4ff326e5e3a","last_commit_sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","last_committer_date":"2027-01-04T18:58:22Z","last_author_date":"2027-01-04T18:58:22Z","type":"file","size":3,"encoding":"base64","content":"T2xk","target":null,"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/README.md?ref=main","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/main/README.md","git_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/f4b798c844bdbad5b66b3d15deb4b4ff326e5e3a","download_url":"http://127.0.0.1:43549/alice/t19c2502-1/raw/branch/main/README.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/README.md?ref=main","git":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/f4b798c844bdbad5b66b3d15deb4b4ff326e5e3a","html":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/main/README.md"}}],"commit":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:22Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/cee89d79701cd2eb3fe20a98160d59becb2348b5","sha":"cee89d79701cd2eb3fe20a98160d59becb2348b5","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1858'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"README.md","content":"TmV3"},{"operation":"create","path":"b","content":"MQ=="}],"branch":"main","new_branch":"fix/x"}'
    headers:
      content-length:
      - '177'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents
  response:
    body:
      string: '{"files":[{"name":"README.md","path":"README.md","sha":"ff74ef0650964cf5f8ae8b9daa1c31f207a4c384","last_commit_sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","last_committer_date":"2027-01-04T18:58:24Z","last_author_date":"2027-01-04T18:58:24Z","type":"file","size":3,"encoding":"base64","content":"TmV3","target":null,"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/README.md?ref=fix%2Fx","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/fix/x/README.md","git_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/ff74ef0650964cf5f8ae8b9daa1c31f207a4c384","download_url":"http://127.0.0.1:43549/alice/t19c2502-1/raw/branch/fix/x/README.md","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/README.md?ref=fix%2Fx","git":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/ff74ef0650964cf5f8ae8b9daa1c31f207a4c384","html":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/fix/x/README.md"}},{"name":"b","path":"b","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","last_committer_date":"2027-01-04T18:58:24Z","last_author_date":"2027-01-04T18:58:24Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/b?ref=fix%2Fx","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/fix/x/b","git_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:43549/alice/t19c2502-1/raw/branch/fix/x/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/contents/b?ref=fix%2Fx","git":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:43549/alice/t19c2502-1/src/branch/fix/x/b"}}],"commit":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/75446376d335ffb28b347dcb0df00480d18cc2c0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"parents":[{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/c5374926f14ca39416a5294f1a88069997b8e6ea","sha":"c5374926f14ca39416a5294f1a88069997b8e6ea","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/branches/fix
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43549/api/swagger"}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t19c2502-1","full_name":"alice/t19c2502-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/languages","html_url":"http://127.0.0.1:43549/alice/t19c2502-1","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1","link":"","ssh_url":"root@localhost:alice/t19c2502-1.git","clone_url":"http://127.0.0.1:43549/alice/t19c2502-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:58:22Z","updated_at":"2027-01-04T18:58:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/branches/fix/x
  response:
    body:
      string: '{"name":"fix/x","commit":{"id":"75446376d335ffb28b347dcb0df00480d18cc2c0","message":"Change\n","url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/75446376d335ffb28b347dcb0df00480d18cc2c0","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:58:24Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '729'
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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/pulls?state=open&page=1&limit=1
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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/issues?state=open&type=issues&page=1&limit=1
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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/commits/fix%2Fx/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t19c2502-1","full_name":"alice/t19c2502-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/languages","html_url":"http://127.0.0.1:43549/alice/t19c2502-1","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1","link":"","ssh_url":"root@localhost:alice/t19c2502-1.git","clone_url":"http://127.0.0.1:43549/alice/t19c2502-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:58:22Z","updated_at":"2027-01-04T18:58:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/commits/75446376d335ffb28b347dcb0df00480d18cc2c0/status"}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/commits?sha=75446376d335ffb28b347dcb0df00480d18cc2c0&stat=false&verification=false&files=false&page=1&limit=5
  response:
    body:
      string: '[{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","created":"2027-01-04T18:58:24Z","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/75446376d335ffb28b347dcb0df00480d18cc2c0","commit":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/75446376d335ffb28b347dcb0df00480d18cc2c0","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","created":"2027-01-04T18:58:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"2027-01-04T18:58:22Z","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","commit":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:22Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"2027-01-04T18:58:22Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","created":"2027-01-04T18:58:24Z","html_url":"http://127.0.0.1:43549/alice/t19c2502-1/commit/75446376d335ffb28b347dcb0df00480d18cc2c0","commit":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/75446376d335ffb28b347dcb0df00480d18cc2c0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:58:24Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/75446376d335ffb28b347dcb0df00480d18cc2c0","sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","created":"2027-01-04T18:58:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:58:20Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/commits/e6db7ef9353c02d91f013c137bdd664dd8efe3c2","sha":"e6db7ef9353c02d91f013c137bdd664dd8efe3c2","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43549/api/swagger"}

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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/75446376d335ffb28b347dcb0df00480d18cc2c0?page=1&per_page=100
  response:
    body:
      string: '{"sha":"75446376d335ffb28b347dcb0df00480d18cc2c0","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/trees/75446376d335ffb28b347dcb0df00480d18cc2c0","tree":[{"path":"README.md","mode":"100644","type":"blob","size":3,"sha":"ff74ef0650964cf5f8ae8b9daa1c31f207a4c384","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/ff74ef0650964cf5f8ae8b9daa1c31f207a4c384"},{"path":"b","mode":"100644","type":"blob","size":1,"sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","url":"http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '649'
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
    uri: http://127.0.0.1:43549/api/v1/repos/alice/t19c2502-1/raw/README.md?ref=75446376d335ffb28b347dcb0df00480d18cc2c0
  response:
    body:
      string: New
    headers:
      content-disposition:
      - inline; filename="README.md"; filename*=UTF-8''README.md
      content-length:
      - '3'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"ff74ef0650964cf5f8ae8b9daa1c31f207a4c384"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
