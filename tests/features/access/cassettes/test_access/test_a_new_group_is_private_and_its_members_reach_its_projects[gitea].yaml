interactions:
- request:
    body: '{"username":"t084ace2-team","full_name":"The Team","visibility":"private"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/orgs
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"app","private":true}'
    headers:
      content-length:
      - '29'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"},"name":"app","full_name":"t084ace2-team/app","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/languages","html_url":"http://127.0.0.1:35851/t084ace2-team/app","url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app","link":"","ssh_url":"root@localhost:t084ace2-team/app.git","clone_url":"http://127.0.0.1:35851/t084ace2-team/app.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:01:43Z","updated_at":"2027-01-04T21:01:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35851/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true}]

        '
    headers:
      content-length:
      - '545'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"Writers","includes_all_repositories":true,"permission":"write","units_map":{"repo.code":"write","repo.issues":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write","repo.projects":"write","repo.packages":"write","repo.actions":"write"}}'
    headers:
      content-length:
      - '264'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams
  response:
    body:
      string: '{"id":3,"name":"Writers","description":"","organization":{"id":5,"name":"t084ace2-team","full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"},"includes_all_repositories":true,"permission":"none","units":["repo.packages","repo.actions","repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}

        '
    headers:
      content-length:
      - '732'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      content-length:
      - '0'
    method: PUT
    uri: http://127.0.0.1:35851/api/v1/teams/3/members/bob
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '1072'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app
  response:
    body:
      string: '{"id":2,"owner":{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"t084ace2-team@noreply.localhost","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"},"name":"app","full_name":"t084ace2-team/app","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/languages","html_url":"http://127.0.0.1:35851/t084ace2-team/app","url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app","link":"","ssh_url":"root@localhost:t084ace2-team/app.git","clone_url":"http://127.0.0.1:35851/t084ace2-team/app.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:01:43Z","updated_at":"2027-01-04T21:01:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/branches/work
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35851/api/swagger"}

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
    body: '{"files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"work","message":"Start"}'
    headers:
      content-length:
      - '96'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"3d437ccba4e32102284d5873c4f8479369ad42bf","last_committer_date":"2027-01-04T21:01:44Z","last_author_date":"2027-01-04T21:01:44Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/contents/a?ref=work","html_url":"http://127.0.0.1:35851/t084ace2-team/app/src/branch/work/a","git_url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:35851/t084ace2-team/app/raw/branch/work/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/contents/a?ref=work","git":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:35851/t084ace2-team/app/src/branch/work/a"}}],"commit":{"url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/git/commits/3d437ccba4e32102284d5873c4f8479369ad42bf","sha":"3d437ccba4e32102284d5873c4f8479369ad42bf","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35851/t084ace2-team/app/commit/3d437ccba4e32102284d5873c4f8479369ad42bf","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:01:44Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:01:44Z"},"parents":[],"message":"Start\n","tree":{"url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1795'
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
    uri: http://127.0.0.1:35851/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/collaborators?page=1&limit=50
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
    body: '{"permission":"read"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/collaborators/bob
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/collaborators?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app
  response:
    body:
      string: '{"id":2,"owner":{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"},"name":"app","full_name":"t084ace2-team/app","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/languages","html_url":"http://127.0.0.1:35851/t084ace2-team/app","url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app","link":"","ssh_url":"root@localhost:t084ace2-team/app.git","clone_url":"http://127.0.0.1:35851/t084ace2-team/app.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"work","archived":false,"created_at":"2027-01-04T21:01:43Z","updated_at":"2027-01-04T21:01:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/assignees
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/teams
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/collaborators/bob/permission
  response:
    body:
      string: '{"permission":"read","role_name":"read","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}}

        '
    headers:
      content-length:
      - '576'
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
    uri: http://127.0.0.1:35851/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    method: DELETE
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/members/bob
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team
  response:
    body:
      string: '{"id":5,"name":"t084ace2-team","full_name":"The Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '277'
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
    uri: http://127.0.0.1:35851/api/v1/users/t084ace2-team
  response:
    body:
      string: '{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"}

        '
    headers:
      content-length:
      - '541'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"Writers","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1005'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/t084ace2-team/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/teams/3/members?page=1&limit=50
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
    uri: http://127.0.0.1:35851/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/collaborators?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app
  response:
    body:
      string: '{"id":2,"owner":{"id":5,"login":"t084ace2-team","login_name":"","source_id":0,"full_name":"The
        Team","email":"","avatar_url":"http://127.0.0.1:35851/avatars/6d4514ba55c6ad46988eb3664a5eb704","html_url":"http://127.0.0.1:35851/t084ace2-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t084ace2-team"},"name":"app","full_name":"t084ace2-team/app","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/languages","html_url":"http://127.0.0.1:35851/t084ace2-team/app","url":"http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app","link":"","ssh_url":"root@localhost:t084ace2-team/app.git","clone_url":"http://127.0.0.1:35851/t084ace2-team/app.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"work","archived":false,"created_at":"2027-01-04T21:01:43Z","updated_at":"2027-01-04T21:01:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35851/api/v1/repos/t084ace2-team/app/assignees
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

        '
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:35851/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:35851/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:35851/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:35851/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35851/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35851/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:01:43Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:35851/api/v1/orgs/bob
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: bob]"],"message":"GetOrgByName","url":"http://127.0.0.1:35851/api/swagger"}

        '
    headers:
      content-length:
      - '124'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
