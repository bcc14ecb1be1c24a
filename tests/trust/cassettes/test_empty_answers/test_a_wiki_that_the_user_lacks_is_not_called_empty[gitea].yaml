interactions:
- request:
    body: '{"name":"t511d173-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35349/api/v1/orgs/acme/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"MQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"008e9bf53275e915ad1fe019925ff9d8c50d2046","last_committer_date":"2027-01-04T18:53:43Z","last_author_date":"2027-01-04T18:53:43Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/contents/a?ref=main","html_url":"http://127.0.0.1:35349/acme/t511d173-1/src/branch/main/a","git_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:35349/acme/t511d173-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/contents/a?ref=main","git":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:35349/acme/t511d173-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/git/commits/008e9bf53275e915ad1fe019925ff9d8c50d2046","sha":"008e9bf53275e915ad1fe019925ff9d8c50d2046","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35349/acme/t511d173-1/commit/008e9bf53275e915ad1fe019925ff9d8c50d2046","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:43Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1792'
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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

        '
    headers:
      content-length:
      - '106'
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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/wiki/page/Home
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

        '
    headers:
      content-length:
      - '106'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"content_base64":"SGVsbG8=","message":"Create Home","title":"Home"}'
    headers:
      content-length:
      - '68'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:35349/acme/t511d173-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"40845819c21666ba3d54ed9e67d84cdf27dd992b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:44Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:53:44Z"},"message":"Create
        Home\n"},"content_base64":"SGVsbG8=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '443'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t511d173","permission":"read","units_map":{"repo.code":"read"}}'
    headers:
      content-length:
      - '72'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35349/api/v1/orgs/acme/teams
  response:
    body:
      string: '{"id":2,"name":"t511d173","description":"","organization":{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"},"includes_all_repositories":false,"permission":"none","units":["repo.code"],"units_map":{"repo.code":"read"},"can_create_org_repo":false}

        '
    headers:
      content-length:
      - '446'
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
    uri: http://127.0.0.1:35349/api/v1/teams/2/repos/acme/t511d173-1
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
    headers:
      content-length:
      - '0'
    method: PUT
    uri: http://127.0.0.1:35349/api/v1/teams/2/members/bob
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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:35349/acme/t511d173-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: Repository not found
    headers:
      content-length:
      - '20'
      content-type:
      - text/plain;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35349/acme/t511d173-1.wiki.git/git-upload-pack
  response:
    body:
      string: Repository not found
    headers:
      content-length:
      - '20'
      content-type:
      - text/plain;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/wiki/pages?page=1&limit=3
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/issues?state=all&q=Hello&type=issues&page=1&limit=23
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/issues?state=open&type=issues&page=1&limit=23
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35349/api/swagger"}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/releases?page=1&limit=23
  response:
    body:
      string: '{"message":"user should have specific read permission or be a repo
        admin or a site admin","url":"http://127.0.0.1:35349/api/swagger"}

        '
    headers:
      content-length:
      - '134'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 403
      message: Forbidden
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1
  response:
    body:
      string: '{"id":2,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"acme@noreply.localhost","avatar_url":"http://127.0.0.1:35349/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:35349/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:53:42Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t511d173-1","full_name":"acme/t511d173-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1/languages","html_url":"http://127.0.0.1:35349/acme/t511d173-1","url":"http://127.0.0.1:35349/api/v1/repos/acme/t511d173-1","link":"","ssh_url":"root@localhost:acme/t511d173-1.git","clone_url":"http://127.0.0.1:35349/acme/t511d173-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:53:43Z","updated_at":"2027-01-04T18:53:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    method: DELETE
    uri: http://127.0.0.1:35349/api/v1/teams/2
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
    method: DELETE
    uri: http://127.0.0.1:35349/api/v1/orgs/acme/members/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
version: 1
