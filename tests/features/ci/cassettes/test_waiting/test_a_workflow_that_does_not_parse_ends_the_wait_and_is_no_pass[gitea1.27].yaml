interactions:
- request:
    body: '{"name":"td05db6e-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44549/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/contents
  response:
    body:
      string: '{"files":[{"name":"lint.yml","path":".gitea/workflows/lint.yml","sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","last_commit_sha":"11e0868abecd89962da113e668f53358dc30c7fc","last_committer_date":"2027-01-04T21:09:30Z","last_author_date":"2027-01-04T21:09:30Z","type":"file","size":17,"encoding":"base64","content":"b246IHB1c2gKam9iczogWwo=","target":null,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/contents/.gitea/workflows/lint.yml?ref=main","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/src/branch/main/.gitea/workflows/lint.yml","git_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","download_url":"http://127.0.0.1:44549/alice/td05db6e-1/raw/branch/main/.gitea/workflows/lint.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/contents/.gitea/workflows/lint.yml?ref=main","git":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","html":"http://127.0.0.1:44549/alice/td05db6e-1/src/branch/main/.gitea/workflows/lint.yml"}}],"commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/commit/11e0868abecd89962da113e668f53358dc30c7fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/c414b763b150703475f555193ff64637352c220a","sha":"c414b763b150703475f555193ff64637352c220a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/version
  response:
    body:
      string: '{"version":"1.27.1"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/commit/11e0868abecd89962da113e668f53358dc30c7fc","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?head_sha=11e0868abecd89962da113e668f53358dc30c7fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"11e0868abecd89962da113e668f53358dc30c7fc","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/commit/11e0868abecd89962da113e668f53358dc30c7fc","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?head_sha=11e0868abecd89962da113e668f53358dc30c7fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"11e0868abecd89962da113e668f53358dc30c7fc","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/commit/11e0868abecd89962da113e668f53358dc30c7fc","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?head_sha=11e0868abecd89962da113e668f53358dc30c7fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"11e0868abecd89962da113e668f53358dc30c7fc","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-1/commit/11e0868abecd89962da113e668f53358dc30c7fc","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/commits/11e0868abecd89962da113e668f53358dc30c7fc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:30Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc","sha":"11e0868abecd89962da113e668f53358dc30c7fc","created":"2027-01-04T21:09:30Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?head_sha=11e0868abecd89962da113e668f53358dc30c7fc&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"11e0868abecd89962da113e668f53358dc30c7fc","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-1","full_name":"alice/td05db6e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-1","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1","link":"","ssh_url":"root@localhost:alice/td05db6e-1.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:30Z","updated_at":"2027-01-04T21:09:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/commits/11e0868abecd89962da113e668f53358dc30c7fc/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/actions/runs?branch=main&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/pulls?state=all&sort=recentupdate&head=main&limit=50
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/31c5c3bce2a0ccb680d488f767b1c7d266b3bb65","tree":[{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/git/trees/11e0868abecd89962da113e668f53358dc30c7fc%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [11e0868abecd89962da113e668f53358dc30c7fc:.github/workflows]","url":"http://127.0.0.1:44549/api/swagger"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-1/raw/.gitea/workflows/lint.yml?ref=11e0868abecd89962da113e668f53358dc30c7fc
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename=lint.yml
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
    body: '{"name":"td05db6e-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44549/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:32Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K"},{"operation":"create","path":".gitea/workflows/lint.yml","content":"b246IHB1c2gKam9iczogWwo="}],"branch":"main"}'
    headers:
      content-length:
      - '358'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","last_commit_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","last_committer_date":"2027-01-04T21:09:32Z","last_author_date":"2027-01-04T21:09:32Z","type":"file","size":105,"encoding":"base64","content":"bmFtZTogQ0kKb246IFtwdXNoLCB3b3JrZmxvd19kaXNwYXRjaF0Kam9iczoKICB0ZXN0OgogICAgcnVucy1vbjogc2NyaXB0ZWQKICAgIHN0ZXBzOiBbe3J1bjogbWFrZSB0ZXN0fV0K","target":null,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","download_url":"http://127.0.0.1:44549/alice/td05db6e-2/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb","html":"http://127.0.0.1:44549/alice/td05db6e-2/src/branch/main/.gitea/workflows/ci.yml"}},{"name":"lint.yml","path":".gitea/workflows/lint.yml","sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","last_commit_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","last_committer_date":"2027-01-04T21:09:32Z","last_author_date":"2027-01-04T21:09:32Z","type":"file","size":17,"encoding":"base64","content":"b246IHB1c2gKam9iczogWwo=","target":null,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/contents/.gitea/workflows/lint.yml?ref=main","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/src/branch/main/.gitea/workflows/lint.yml","git_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","download_url":"http://127.0.0.1:44549/alice/td05db6e-2/raw/branch/main/.gitea/workflows/lint.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/contents/.gitea/workflows/lint.yml?ref=main","git":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4","html":"http://127.0.0.1:44549/alice/td05db6e-2/src/branch/main/.gitea/workflows/lint.yml"}}],"commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/40067f0eee9c8b5a6e0df563814607762771d85b","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/commit/40067f0eee9c8b5a6e0df563814607762771d85b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/aa64b2c3e7319b2a5b5758469b5f0e0fe16aff0d","sha":"aa64b2c3e7319b2a5b5758469b5f0e0fe16aff0d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/40067f0eee9c8b5a6e0df563814607762771d85b","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","created":"2027-01-04T21:09:32Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/commit/40067f0eee9c8b5a6e0df563814607762771d85b","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/40067f0eee9c8b5a6e0df563814607762771d85b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","created":"2027-01-04T21:09:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs?head_sha=40067f0eee9c8b5a6e0df563814607762771d85b&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4","previous_attempt_url":null,"html_url":"http://127.0.0.1:44549/alice/td05db6e-2/actions/runs/4","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","total_count":1,"statuses":[{"id":3,"status":"success","target_url":"/alice/td05db6e-2/actions/runs/4/jobs/8","description":"Successful
        in 0s","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/statuses/40067f0eee9c8b5a6e0df563814607762771d85b","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:09:37Z","updated_at":"2027-01-04T21:09:37Z"}],"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":8,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/jobs/8","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/actions/runs/4/jobs/8","run_id":4,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","head_branch":"main","status":"completed","conclusion":"success","runner_id":5,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"created_at":"2027-01-04T21:09:36Z","started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '762'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [40067f0eee9c8b5a6e0df563814607762771d85b:.github/workflows]","url":"http://127.0.0.1:44549/api/swagger"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"1ba5a380663e5d66f980e81ed2386f2ecd3779dd","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/1ba5a380663e5d66f980e81ed2386f2ecd3779dd","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"},{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '656'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/raw/.gitea/workflows/lint.yml?ref=40067f0eee9c8b5a6e0df563814607762771d85b
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename=lint.yml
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/raw/.gitea/workflows/ci.yml?ref=40067f0eee9c8b5a6e0df563814607762771d85b
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/40067f0eee9c8b5a6e0df563814607762771d85b","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","created":"2027-01-04T21:09:32Z","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/commit/40067f0eee9c8b5a6e0df563814607762771d85b","commit":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/commits/40067f0eee9c8b5a6e0df563814607762771d85b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:32Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","created":"2027-01-04T21:09:32Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2015'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs?head_sha=40067f0eee9c8b5a6e0df563814607762771d85b&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":4,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4","previous_attempt_url":null,"html_url":"http://127.0.0.1:44549/alice/td05db6e-2/actions/runs/4","display_title":"Initial
        commit","path":"ci.yml@refs/heads/main","event":"push","run_attempt":1,"run_number":1,"head_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","head_branch":"main","status":"completed","actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"trigger_actor":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"conclusion":"success","pull_requests":[],"started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"total_count":1}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"40067f0eee9c8b5a6e0df563814607762771d85b","total_count":1,"statuses":[{"id":3,"status":"success","target_url":"/alice/td05db6e-2/actions/runs/4/jobs/8","description":"Successful
        in 0s","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/statuses/40067f0eee9c8b5a6e0df563814607762771d85b","context":"CI
        / test (push)","creator":null,"created_at":"2027-01-04T21:09:37Z","updated_at":"2027-01-04T21:09:37Z"}],"repository":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44549/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44549/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:09Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td05db6e-2","full_name":"alice/td05db6e-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/languages","html_url":"http://127.0.0.1:44549/alice/td05db6e-2","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2","link":"","ssh_url":"root@localhost:alice/td05db6e-2.git","clone_url":"http://127.0.0.1:44549/alice/td05db6e-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:32Z","updated_at":"2027-01-04T21:09:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/commits/40067f0eee9c8b5a6e0df563814607762771d85b/status"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":8,"url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/jobs/8","html_url":"http://127.0.0.1:44549/alice/td05db6e-2/actions/runs/4/jobs/8","run_id":4,"run_url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/actions/runs/4","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"40067f0eee9c8b5a6e0df563814607762771d85b","head_branch":"main","status":"completed","conclusion":"success","runner_id":5,"runner_name":"scripted","steps":[{"name":"Run
        make test","number":0,"status":"completed","conclusion":"success","started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"created_at":"2027-01-04T21:09:36Z","started_at":"2027-01-04T21:09:36Z","completed_at":"2027-01-04T21:09:36Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '762'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"1ba5a380663e5d66f980e81ed2386f2ecd3779dd","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/1ba5a380663e5d66f980e81ed2386f2ecd3779dd","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":105,"sha":"c15daa604289a6a51834464664eb9bde1b6c33cb","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/c15daa604289a6a51834464664eb9bde1b6c33cb"},{"path":"lint.yml","mode":"100644","type":"blob","size":17,"sha":"a56fc7673e287ffde87227245cd696ccb984f8e4","url":"http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/blobs/a56fc7673e287ffde87227245cd696ccb984f8e4"}],"truncated":false,"page":1,"total_count":2}

        '
    headers:
      content-length:
      - '656'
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/git/trees/40067f0eee9c8b5a6e0df563814607762771d85b%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [40067f0eee9c8b5a6e0df563814607762771d85b:.github/workflows]","url":"http://127.0.0.1:44549/api/swagger"}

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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/raw/.gitea/workflows/ci.yml?ref=40067f0eee9c8b5a6e0df563814607762771d85b
  response:
    body:
      string: "name: CI\non: [push, workflow_dispatch]\njobs:\n  test:\n    runs-on:
        scripted\n    steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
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
    uri: http://127.0.0.1:44549/api/v1/repos/alice/td05db6e-2/raw/.gitea/workflows/lint.yml?ref=40067f0eee9c8b5a6e0df563814607762771d85b
  response:
    body:
      string: 'on: push

        jobs: [

        '
    headers:
      content-disposition:
      - inline; filename=lint.yml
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
