interactions:
- request:
    body: '{"name":"te6dac2f-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te6dac2f-1","full_name":"alice/te6dac2f-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/languages","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1","url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1","link":"","ssh_url":"root@localhost:alice/te6dac2f-1.git","clone_url":"http://127.0.0.1:44249/alice/te6dac2f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"v1"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/milestones
  response:
    body:
      string: '{"id":1,"title":"v1","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '191'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Work","milestone":1}'
    headers:
      content-length:
      - '30'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/1","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1331'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"v1"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/milestones
  response:
    body:
      string: '{"id":2,"title":"v1","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '191'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Work","milestone":2}'
    headers:
      content-length:
      - '30'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/2","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":2,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1331'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"v2"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/milestones
  response:
    body:
      string: '{"id":3,"title":"v2","description":"","state":"open","open_issues":0,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null}

        '
    headers:
      content-length:
      - '191'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Work","milestone":3}'
    headers:
      content-length:
      - '30'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/3","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":3,"title":"v2","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1331'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/milestones?state=all&page=1&limit=50
  response:
    body:
      string: '[{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},{"id":2,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},{"id":3,"title":"v2","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null}]

        '
    headers:
      content-length:
      - '575'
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
    uri: http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues?state=open&type=issues&page=1&limit=50
  response:
    body:
      string: '[{"id":3,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/3","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":3,"title":"v2","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0},{"id":2,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/2","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":2,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0},{"id":1,"url":"http://127.0.0.1:44249/api/v1/repos/alice/te6dac2f-1/issues/1","html_url":"http://127.0.0.1:44249/alice/te6dac2f-1/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44249/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44249/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:20:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Work","body":"","ref":"","assets":[],"labels":[],"milestone":{"id":1,"title":"v1","description":"","state":"open","open_issues":1,"closed_issues":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_on":null},"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-05T10:20:38Z","updated_at":"2027-01-05T10:20:38Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":2,"name":"te6dac2f-1","owner":"alice","full_name":"alice/te6dac2f-1"},"pin_order":0}]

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
version: 1
