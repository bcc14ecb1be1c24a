interactions:
- request:
    body: '{"username":"tddcf11f-team","visibility":"private"}'
    headers:
      content-length:
      - '51'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/orgs
  response:
    body:
      string: '{"id":6,"name":"tddcf11f-team","full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"tddcf11f-team"}

        '
    headers:
      content-length:
      - '269'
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
    uri: http://127.0.0.1:35851/api/v1/users/tddcf11f-team
  response:
    body:
      string: '{"id":6,"login":"tddcf11f-team","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","html_url":"http://127.0.0.1:35851/tddcf11f-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:44Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"tddcf11f-team"}

        '
    headers:
      content-length:
      - '533'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/tddcf11f-team
  response:
    body:
      string: '{"id":6,"name":"tddcf11f-team","full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"tddcf11f-team"}

        '
    headers:
      content-length:
      - '269'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/tddcf11f-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":4,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true}]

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
    uri: http://127.0.0.1:35851/api/v1/teams/4/members?page=1&limit=50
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
    body: '{"name":"Admins","includes_all_repositories":true,"permission":"admin","units_map":{"repo.code":"admin","repo.issues":"admin","repo.pulls":"admin","repo.releases":"admin","repo.wiki":"admin","repo.projects":"admin","repo.packages":"admin","repo.actions":"admin"}}'
    headers:
      content-length:
      - '263'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35851/api/v1/orgs/tddcf11f-team/teams
  response:
    body:
      string: '{"id":5,"name":"Admins","description":"","organization":{"id":6,"name":"tddcf11f-team","full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"tddcf11f-team"},"includes_all_repositories":true,"permission":"admin","units":["repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki"],"units_map":{"repo.actions":"admin","repo.code":"admin","repo.ext_issues":"admin","repo.ext_wiki":"admin","repo.issues":"admin","repo.packages":"admin","repo.projects":"admin","repo.pulls":"admin","repo.releases":"admin","repo.wiki":"admin"},"can_create_org_repo":false}

        '
    headers:
      content-length:
      - '808'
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
    uri: http://127.0.0.1:35851/api/v1/teams/5/members/bob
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
    uri: http://127.0.0.1:35851/api/v1/teams/5/members?page=1&limit=50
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
    uri: http://127.0.0.1:35851/api/v1/users/tddcf11f-team
  response:
    body:
      string: '{"id":6,"login":"tddcf11f-team","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","html_url":"http://127.0.0.1:35851/tddcf11f-team","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:01:44Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"private","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"tddcf11f-team"}

        '
    headers:
      content-length:
      - '533'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/tddcf11f-team
  response:
    body:
      string: '{"id":6,"name":"tddcf11f-team","full_name":"","email":"","avatar_url":"http://127.0.0.1:35851/avatars/08b16dccba6d61d00a1ef1e9cb824b3f","description":"","website":"","location":"","visibility":"private","repo_admin_change_team_access":false,"username":"tddcf11f-team"}

        '
    headers:
      content-length:
      - '269'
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
    uri: http://127.0.0.1:35851/api/v1/orgs/tddcf11f-team/teams?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"name":"Admins","description":"","organization":null,"includes_all_repositories":true,"permission":"admin","units":["repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions","repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki"],"units_map":{"repo.actions":"admin","repo.code":"admin","repo.ext_issues":"admin","repo.ext_wiki":"admin","repo.issues":"admin","repo.packages":"admin","repo.projects":"admin","repo.pulls":"admin","repo.releases":"admin","repo.wiki":"admin"},"can_create_org_repo":false},{"id":4,"name":"Owners","description":"","organization":null,"includes_all_repositories":true,"permission":"owner","units":["repo.issues","repo.ext_issues","repo.pulls","repo.ext_wiki","repo.code","repo.releases","repo.wiki","repo.projects","repo.packages","repo.actions"],"units_map":{"repo.actions":"owner","repo.code":"owner","repo.ext_issues":"owner","repo.ext_wiki":"owner","repo.issues":"owner","repo.packages":"owner","repo.projects":"owner","repo.pulls":"owner","repo.releases":"owner","repo.wiki":"owner"},"can_create_org_repo":true}]

        '
    headers:
      content-length:
      - '1089'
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
    uri: http://127.0.0.1:35851/api/v1/teams/4/members?page=1&limit=50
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
    uri: http://127.0.0.1:35851/api/v1/teams/5/members?page=1&limit=50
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
version: 1
