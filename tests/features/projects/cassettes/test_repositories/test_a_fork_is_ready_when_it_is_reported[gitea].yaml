interactions:
- request:
    body: '{"name":"tc5899da-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37659/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37659/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37659/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:30Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tc5899da-1","full_name":"alice/tc5899da-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/languages","html_url":"http://127.0.0.1:37659/alice/tc5899da-1","url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1","link":"","ssh_url":"root@localhost:alice/tc5899da-1.git","clone_url":"http://127.0.0.1:37659/alice/tc5899da-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:59:39Z","updated_at":"2027-01-04T18:59:39Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '109'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"a792486f3a3368759ee3a67634d0dfe87b501eb7","last_committer_date":"2027-01-04T18:59:39Z","last_author_date":"2027-01-04T18:59:39Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37659/alice/tc5899da-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:37659/alice/tc5899da-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:37659/alice/tc5899da-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/git/commits/a792486f3a3368759ee3a67634d0dfe87b501eb7","sha":"a792486f3a3368759ee3a67634d0dfe87b501eb7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37659/alice/tc5899da-1/commit/a792486f3a3368759ee3a67634d0dfe87b501eb7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:59:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:59:39Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/git/trees/1a602d9bd07ce5272ddaa64e21da12dbca2b8c9f","sha":"1a602d9bd07ce5272ddaa64e21da12dbca2b8c9f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1830'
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
    uri: http://127.0.0.1:37659/api/v1/users/acme
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:37659/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:37659/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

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
    uri: http://127.0.0.1:37659/api/v1/orgs/acme
  response:
    body:
      string: '{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:37659/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"}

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
    body: '{"name":"tc5899da","organization":"acme"}'
    headers:
      content-length:
      - '41'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/forks
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:37659/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:37659/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"tc5899da","full_name":"acme/tc5899da","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37659/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37659/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:30Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tc5899da-1","full_name":"alice/tc5899da-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/languages","html_url":"http://127.0.0.1:37659/alice/tc5899da-1","url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1","link":"","ssh_url":"root@localhost:alice/tc5899da-1.git","clone_url":"http://127.0.0.1:37659/alice/tc5899da-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:59:39Z","updated_at":"2027-01-04T18:59:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:37659/api/v1/repos/acme/tc5899da/languages","html_url":"http://127.0.0.1:37659/acme/tc5899da","url":"http://127.0.0.1:37659/api/v1/repos/acme/tc5899da","link":"","ssh_url":"root@localhost:acme/tc5899da.git","clone_url":"http://127.0.0.1:37659/acme/tc5899da.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:59:40Z","updated_at":"2027-01-04T18:59:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 202
      message: Accepted
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37659/api/v1/repos/acme/tc5899da
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:37659/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:37659/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"tc5899da","full_name":"acme/tc5899da","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37659/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37659/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:59:30Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tc5899da-1","full_name":"alice/tc5899da-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1/languages","html_url":"http://127.0.0.1:37659/alice/tc5899da-1","url":"http://127.0.0.1:37659/api/v1/repos/alice/tc5899da-1","link":"","ssh_url":"root@localhost:alice/tc5899da-1.git","clone_url":"http://127.0.0.1:37659/alice/tc5899da-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:59:39Z","updated_at":"2027-01-04T18:59:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37659/api/v1/repos/acme/tc5899da/languages","html_url":"http://127.0.0.1:37659/acme/tc5899da","url":"http://127.0.0.1:37659/api/v1/repos/acme/tc5899da","link":"","ssh_url":"root@localhost:acme/tc5899da.git","clone_url":"http://127.0.0.1:37659/acme/tc5899da.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:59:40Z","updated_at":"2027-01-04T18:59:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
