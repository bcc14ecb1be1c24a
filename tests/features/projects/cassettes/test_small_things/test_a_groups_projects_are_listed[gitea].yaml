interactions:
- request:
    body: '{"name":"t99a5d68-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/orgs/acme/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t99a5d68-1","full_name":"acme/t99a5d68-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1/languages","html_url":"http://127.0.0.1:44281/acme/t99a5d68-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1","link":"","ssh_url":"root@localhost:acme/t99a5d68-1.git","clone_url":"http://127.0.0.1:44281/acme/t99a5d68-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t99a5d68-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99a5d68-2","full_name":"alice/t99a5d68-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t99a5d68-2/languages","html_url":"http://127.0.0.1:44281/alice/t99a5d68-2","url":"http://127.0.0.1:44281/api/v1/repos/alice/t99a5d68-2","link":"","ssh_url":"root@localhost:alice/t99a5d68-2.git","clone_url":"http://127.0.0.1:44281/alice/t99a5d68-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44281/api/v1/orgs/ACME
  response:
    body:
      string: '{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"}

        '
    headers:
      content-length:
      - '250'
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
    uri: http://127.0.0.1:44281/api/v1/users/ACME
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

        '
    headers:
      content-length:
      - '505'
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
    uri: http://127.0.0.1:44281/api/v1/users/acme
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

        '
    headers:
      content-length:
      - '505'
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
    uri: http://127.0.0.1:44281/api/v1/repos/search?q=t99a5d68&includeDesc=true&uid=4&exclusive=true&sort=id&order=desc&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t99a5d68-1","full_name":"acme/t99a5d68-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1/languages","html_url":"http://127.0.0.1:44281/acme/t99a5d68-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1","link":"","ssh_url":"root@localhost:acme/t99a5d68-1.git","clone_url":"http://127.0.0.1:44281/acme/t99a5d68-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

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
    uri: http://127.0.0.1:44281/api/v1/orgs/acme
  response:
    body:
      string: '{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"}

        '
    headers:
      content-length:
      - '250'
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
    uri: http://127.0.0.1:44281/api/v1/users/acme
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

        '
    headers:
      content-length:
      - '505'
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
    uri: http://127.0.0.1:44281/api/v1/users/acme
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

        '
    headers:
      content-length:
      - '505'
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
    uri: http://127.0.0.1:44281/api/v1/repos/search?q=t99a5d68&includeDesc=true&uid=4&exclusive=true&sort=id&order=desc&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t99a5d68-1","full_name":"acme/t99a5d68-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1/languages","html_url":"http://127.0.0.1:44281/acme/t99a5d68-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t99a5d68-1","link":"","ssh_url":"root@localhost:acme/t99a5d68-1.git","clone_url":"http://127.0.0.1:44281/acme/t99a5d68-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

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
    uri: http://127.0.0.1:44281/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:44281/api/v1/orgs/alice
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: alice]"],"message":"GetOrgByName","url":"http://127.0.0.1:44281/api/swagger"}

        '
    headers:
      content-length:
      - '126'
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
    uri: http://127.0.0.1:44281/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:44281/api/v1/repos/search?q=t99a5d68&includeDesc=true&uid=2&exclusive=true&sort=id&order=desc&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99a5d68-2","full_name":"alice/t99a5d68-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t99a5d68-2/languages","html_url":"http://127.0.0.1:44281/alice/t99a5d68-2","url":"http://127.0.0.1:44281/api/v1/repos/alice/t99a5d68-2","link":"","ssh_url":"root@localhost:alice/t99a5d68-2.git","clone_url":"http://127.0.0.1:44281/alice/t99a5d68-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:18Z","updated_at":"2027-01-04T18:57:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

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
    uri: http://127.0.0.1:44281/api/v1/users/nobody
  response:
    body:
      string: '{"message":"user redirect does not exist [name: nobody]","url":"http://127.0.0.1:44281/api/swagger"}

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
    uri: http://127.0.0.1:44281/api/v1/orgs/nobody
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: nobody]"],"message":"GetOrgByName","url":"http://127.0.0.1:44281/api/swagger"}

        '
    headers:
      content-length:
      - '127'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
