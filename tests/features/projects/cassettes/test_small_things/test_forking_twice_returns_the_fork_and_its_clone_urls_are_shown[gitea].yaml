interactions:
- request:
    body: '{"name":"t3dba326-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/orgs/acme/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"YQo="}],"branch":"main"}'
    headers:
      content-length:
      - '109'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"cce812204ac7e6ad24859ce094dd0503d095dd8a","last_committer_date":"2027-01-04T18:57:19Z","last_author_date":"2027-01-04T18:57:19Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:44281/acme/t3dba326-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:44281/acme/t3dba326-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/contents/a.txt?ref=main","git":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:44281/acme/t3dba326-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/git/commits/cce812204ac7e6ad24859ce094dd0503d095dd8a","sha":"cce812204ac7e6ad24859ce094dd0503d095dd8a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44281/acme/t3dba326-1/commit/cce812204ac7e6ad24859ce094dd0503d095dd8a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:57:19Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/git/trees/08585692ce06452da6f82ae66b90d98b55536fca","sha":"08585692ce06452da6f82ae66b90d98b55536fca","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1820'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/forks
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3dba326-1","full_name":"alice/t3dba326-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/alice/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1","link":"","ssh_url":"root@localhost:alice/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/alice/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 202
      message: Accepted
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/forks
  response:
    body:
      string: '{"message":"repository is already forked by user [uname: alice, repo
        path: acme/t3dba326-1, fork path: alice/t3dba326-1]","url":"http://127.0.0.1:44281/api/swagger"}

        '
    headers:
      content-length:
      - '166'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 409
      message: Conflict
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44281/api/v1/user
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
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3dba326-1","full_name":"alice/t3dba326-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/alice/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1","link":"","ssh_url":"root@localhost:alice/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/alice/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3dba326-1","full_name":"alice/t3dba326-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/alice/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-1","link":"","ssh_url":"root@localhost:alice/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/alice/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t3dba326-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3dba326-2","full_name":"alice/t3dba326-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-2/languages","html_url":"http://127.0.0.1:44281/alice/t3dba326-2","url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-2","link":"","ssh_url":"root@localhost:alice/t3dba326-2.git","clone_url":"http://127.0.0.1:44281/alice/t3dba326-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t3dba326-2"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/forks
  response:
    body:
      string: '{"message":"repository is already forked by user [uname: alice, repo
        path: acme/t3dba326-1, fork path: alice/t3dba326-1]","url":"http://127.0.0.1:44281/api/swagger"}

        '
    headers:
      content-length:
      - '166'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 409
      message: Conflict
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:44281/api/v1/user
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
    uri: http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:44281/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:44281/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"t3dba326-1","full_name":"acme/t3dba326-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1/languages","html_url":"http://127.0.0.1:44281/acme/t3dba326-1","url":"http://127.0.0.1:44281/api/v1/repos/acme/t3dba326-1","link":"","ssh_url":"root@localhost:acme/t3dba326-1.git","clone_url":"http://127.0.0.1:44281/acme/t3dba326-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:19Z","updated_at":"2027-01-04T18:57:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-2
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44281/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44281/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:57:16Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3dba326-2","full_name":"alice/t3dba326-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-2/languages","html_url":"http://127.0.0.1:44281/alice/t3dba326-2","url":"http://127.0.0.1:44281/api/v1/repos/alice/t3dba326-2","link":"","ssh_url":"root@localhost:alice/t3dba326-2.git","clone_url":"http://127.0.0.1:44281/alice/t3dba326-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:57:21Z","updated_at":"2027-01-04T18:57:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
