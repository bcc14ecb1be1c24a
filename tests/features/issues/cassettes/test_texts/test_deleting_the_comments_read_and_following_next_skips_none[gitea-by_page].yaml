interactions:
- request:
    body: '{"name":"t261a941-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t261a941-1","full_name":"alice/t261a941-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/languages","html_url":"http://127.0.0.1:37033/alice/t261a941-1","url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1","link":"","ssh_url":"root@localhost:alice/t261a941-1.git","clone_url":"http://127.0.0.1:37033/alice/t261a941-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Crash","body":"Text"}'
    headers:
      content-length:
      - '31'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam "}'
    headers:
      content-length:
      - '1511'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '{"id":1,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-1","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam "}'
    headers:
      content-length:
      - '1511'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '{"id":2,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam "}'
    headers:
      content-length:
      - '1511'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam "}'
    headers:
      content-length:
      - '1511'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"body":"spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
      spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam "}'
    headers:
      content-length:
      - '1511'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":5,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":1,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-1","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z"},{"id":2,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/blocks?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/dependencies?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-1","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":2,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":3,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":4,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null},{"id":5,"type":"comment","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37033/api/v1/settings/api
  response:
    body:
      string: '{"max_response_items":50,"default_paging_num":30,"default_git_trees_per_page":1000,"default_max_blob_size":10485760,"default_max_response_size":104857600}

        '
    headers:
      content-length:
      - '155'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":1,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-1","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:16Z"},{"id":2,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":5,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/comments/1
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":4,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":2,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":4,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":2,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-2","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/comments/2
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":3,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":3,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":3,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-3","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/comments/3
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":2,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":4,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-4","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"},{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":2,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/comments/4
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1/comments
  response:
    body:
      string: '[{"id":5,"html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1#issuecomment-5","pull_request_url":"","issue_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam spam
        spam spam spam spam spam spam spam spam spam spam spam spam spam spam ","assets":[],"created_at":"2027-01-04T19:27:17Z","updated_at":"2027-01-04T19:27:17Z"}]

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
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/1","html_url":"http://127.0.0.1:37033/alice/t261a941-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37033/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37033/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:27:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Crash","body":"Text","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":1,"created_at":"2027-01-04T19:27:16Z","updated_at":"2027-01-04T19:27:17Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"t261a941-1","owner":"alice","full_name":"alice/t261a941-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1150'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:37033/api/v1/repos/alice/t261a941-1/issues/comments/5
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
version: 1
