interactions:
- request:
    body: '{"name":"ta8c3db1-1","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34117/api/v1/user/repos
  response:
    body:
      string: '{"id":18,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-1","full_name":"alice/ta8c3db1-1","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-1","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1","link":"","ssh_url":"root@localhost:alice/ta8c3db1-1.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"ta8c3db1-2","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34117/api/v1/user/repos
  response:
    body:
      string: '{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-2","full_name":"alice/ta8c3db1-2","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-2","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2","link":"","ssh_url":"root@localhost:alice/ta8c3db1-2.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Mine"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/issues
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/issues/1","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-1/issues/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"original_author":"","original_author_id":0,"title":"Mine","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":18,"name":"ta8c3db1-1","owner":"alice","full_name":"alice/ta8c3db1-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1131'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Hers"}'
    headers:
      content-length:
      - '16'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/issues
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/issues/2","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-1/issues/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Hers","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":18,"name":"ta8c3db1-1","owner":"alice","full_name":"alice/ta8c3db1-1"},"pin_order":0}

        '
    headers:
      content-length:
      - '1141'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"title":"Elsewhere"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2/issues
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2/issues/1","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-2/issues/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"original_author":"","original_author_id":0,"title":"Elsewhere","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":19,"name":"ta8c3db1-2","owner":"alice","full_name":"alice/ta8c3db1-2"},"pin_order":0}

        '
    headers:
      content-length:
      - '1136'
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
    uri: http://127.0.0.1:34117/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"}

        '
    headers:
      content-length:
      - '527'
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
    uri: http://127.0.0.1:34117/api/v1/users/bob/activities/feeds?only-performed-by=true&page=1&limit=2
  response:
    body:
      string: '[{"id":34,"user_id":3,"op_type":"create_issue","act_user_id":3,"act_user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-2","full_name":"alice/ta8c3db1-2","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-2","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2","link":"","ssh_url":"root@localhost:alice/ta8c3db1-2.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"comment_id":0,"comment":null,"ref_name":"","is_private":false,"content":"1|Elsewhere","created":"2027-01-02T13:25:25Z"},{"id":31,"user_id":3,"op_type":"create_issue","act_user_id":3,"act_user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"repo_id":18,"repo":{"id":18,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-1","full_name":"alice/ta8c3db1-1","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-1","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1","link":"","ssh_url":"root@localhost:alice/ta8c3db1-1.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"comment_id":0,"comment":null,"ref_name":"","is_private":false,"content":"1|Mine","created":"2027-01-02T13:25:25Z"}]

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
    uri: http://127.0.0.1:34117/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"}

        '
    headers:
      content-length:
      - '527'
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
    uri: http://127.0.0.1:34117/api/v1/users/bob/activities/feeds?only-performed-by=true&page=1&limit=50
  response:
    body:
      string: '[{"id":34,"user_id":3,"op_type":"create_issue","act_user_id":3,"act_user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-2","full_name":"alice/ta8c3db1-2","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-2","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-2","link":"","ssh_url":"root@localhost:alice/ta8c3db1-2.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":1,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"comment_id":0,"comment":null,"ref_name":"","is_private":false,"content":"1|Elsewhere","created":"2027-01-02T13:25:25Z"},{"id":31,"user_id":3,"op_type":"create_issue","act_user_id":3,"act_user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:34117/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:34117/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":1,"username":"bob"},"repo_id":18,"repo":{"id":18,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34117/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34117/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:25:14Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta8c3db1-1","full_name":"alice/ta8c3db1-1","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1/languages","html_url":"http://127.0.0.1:34117/alice/ta8c3db1-1","url":"http://127.0.0.1:34117/api/v1/repos/alice/ta8c3db1-1","link":"","ssh_url":"root@localhost:alice/ta8c3db1-1.git","clone_url":"http://127.0.0.1:34117/alice/ta8c3db1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":2,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:25:25Z","updated_at":"2027-01-02T13:25:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"comment_id":0,"comment":null,"ref_name":"","is_private":false,"content":"1|Mine","created":"2027-01-02T13:25:25Z"}]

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
