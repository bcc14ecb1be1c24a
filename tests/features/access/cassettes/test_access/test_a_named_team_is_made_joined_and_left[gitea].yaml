interactions:
- request:
    body: '{"username":"t55780a8-lab","visibility":"private"}'
    headers:
      content-length:
      - '50'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/orgs
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:40153/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    body: '{"name":"survey","includes_all_repositories":true,"permission":"write","units_map":{"repo.code":"write","repo.issues":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write","repo.projects":"write","repo.packages":"write","repo.actions":"write"}}'
    headers:
      content-length:
      - '263'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams
  response:
    body:
      string: '{"id":3,"name":"survey","description":"","organization":{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"},"includes_all_repositories":true,"permission":"none","units":["repo.actions","repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}

        '
    headers:
      content-length:
      - '721'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members/bob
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    headers:
      content-length:
      - '0'
    method: PUT
    uri: http://127.0.0.1:40153/api/v1/teams/3/members/alice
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.releases","repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/root
  response:
    body:
      string: '{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:40153/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:40153/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}

        '
    headers:
      content-length:
      - '521'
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.releases","repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/root
  response:
    body:
      string: '{"id":1,"login":"root","login_name":"","source_id":0,"full_name":"","email":"root@example.com","avatar_url":"http://127.0.0.1:40153/avatars/04edfc0ef6c6cf6d6b88fbc69f9f9071","html_url":"http://127.0.0.1:40153/root","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"root"}

        '
    headers:
      content-length:
      - '521'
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects","repo.code"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.ext_wiki","repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    method: DELETE
    uri: http://127.0.0.1:40153/api/v1/teams/3/members/alice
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.releases","repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
    uri: http://127.0.0.1:40153/api/v1/users/t55780a8-lab
  response:
    body:
      string: '{"id":5,"login":"t55780a8-lab","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","html_url":"http://127.0.0.1:40153/t55780a8-lab","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:45Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t55780a8-lab"}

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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab
  response:
    body:
      string: '{"id":5,"name":"t55780a8-lab","full_name":"","email":"","avatar_url":"http://127.0.0.1:40153/avatars/583ea38c967d99a242693d66502b65c8","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"t55780a8-lab"}

        '
    headers:
      content-length:
      - '267'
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.packages","repo.actions","repo.issues","repo.releases","repo.wiki","repo.projects","repo.code","repo.ext_issues","repo.pulls","repo.ext_wiki"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true},{"id":3,"name":"survey","description":"","organization":null,"includes_all_repositories":true,"permission":"none","units":["repo.code","repo.issues","repo.pulls","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"write","repo.code":"write","repo.issues":"write","repo.packages":"write","repo.projects":"write","repo.pulls":"write","repo.releases":"write","repo.wiki":"write"},"can_create_org_repo":false}]

        '
    headers:
      content-length:
      - '1004'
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
    uri: http://127.0.0.1:40153/api/v1/orgs/t55780a8-lab/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/3/members?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:40153/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:40153/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}]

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
    uri: http://127.0.0.1:40153/api/v1/teams/2/members?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}]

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
version: 1
