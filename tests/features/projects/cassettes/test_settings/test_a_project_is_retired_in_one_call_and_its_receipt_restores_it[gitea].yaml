interactions:
- request:
    body: '{"name":"t27de51e-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35041/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-1","full_name":"alice/t27de51e-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1","link":"","ssh_url":"root@localhost:alice/t27de51e-1.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"43daac73e1deadbe640d440b39a7d859ca66a012","last_committer_date":"2027-01-04T21:45:19Z","last_author_date":"2027-01-04T21:45:19Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents/a?ref=main","html_url":"http://127.0.0.1:35041/alice/t27de51e-1/src/branch/main/a","git_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:35041/alice/t27de51e-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents/a?ref=main","git":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:35041/alice/t27de51e-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/commits/43daac73e1deadbe640d440b39a7d859ca66a012","sha":"43daac73e1deadbe640d440b39a7d859ca66a012","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35041/alice/t27de51e-1/commit/43daac73e1deadbe640d440b39a7d859ca66a012","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:19Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1802'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"main","new_branch":"next"}'
    headers:
      content-length:
      - '117'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"761760dce5bd4a40156398ff905ec4c3f98500f6","last_committer_date":"2027-01-04T21:45:20Z","last_author_date":"2027-01-04T21:45:20Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents/b?ref=next","html_url":"http://127.0.0.1:35041/alice/t27de51e-1/src/branch/next/b","git_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:35041/alice/t27de51e-1/raw/branch/next/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/contents/b?ref=next","git":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:35041/alice/t27de51e-1/src/branch/next/b"}}],"commit":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/commits/761760dce5bd4a40156398ff905ec4c3f98500f6","sha":"761760dce5bd4a40156398ff905ec4c3f98500f6","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35041/alice/t27de51e-1/commit/761760dce5bd4a40156398ff905ec4c3f98500f6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:20Z"},"parents":[{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/commits/43daac73e1deadbe640d440b39a7d859ca66a012","sha":"43daac73e1deadbe640d440b39a7d859ca66a012","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/git/trees/c7daaf9ba4c835622864bcf90edbb341b8bee79c","sha":"c7daaf9ba4c835622864bcf90edbb341b8bee79c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1991'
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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-1","full_name":"alice/t27de51e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1","link":"","ssh_url":"root@localhost:alice/t27de51e-1.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/branches/next
  response:
    body:
      string: '{"name":"next","commit":{"id":"761760dce5bd4a40156398ff905ec4c3f98500f6","message":"Change\n","url":"http://127.0.0.1:35041/alice/t27de51e-1/commit/761760dce5bd4a40156398ff905ec4c3f98500f6","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:45:20Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t27de51e-legacy"}'
    headers:
      content-length:
      - '26'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"default_branch":"next"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"archived":true}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":true,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"2027-01-04T21:45:20Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":true,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"2027-01-04T21:45:20Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":true,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"2027-01-04T21:45:20Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":true,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"2027-01-04T21:45:20Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":true,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"2027-01-04T21:45:20Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"43daac73e1deadbe640d440b39a7d859ca66a012","message":"Initial
        commit\n","url":"http://127.0.0.1:35041/alice/t27de51e-legacy/commit/43daac73e1deadbe640d440b39a7d859ca66a012","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:45:19Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '741'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"archived":false}'
    headers:
      content-length:
      - '18'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-legacy","full_name":"alice/t27de51e-legacy","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-legacy","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy","link":"","ssh_url":"root@localhost:alice/t27de51e-legacy.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-legacy.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t27de51e-1"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-legacy
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-1","full_name":"alice/t27de51e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1","link":"","ssh_url":"root@localhost:alice/t27de51e-1.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"next","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"default_branch":"main"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1
  response:
    body:
      string: '{"message":"","url":"http://127.0.0.1:35041/api/swagger"}

        '
    headers:
      content-length:
      - '58'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-1","full_name":"alice/t27de51e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1","link":"","ssh_url":"root@localhost:alice/t27de51e-1.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t27de51e-1","full_name":"alice/t27de51e-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1/languages","html_url":"http://127.0.0.1:35041/alice/t27de51e-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t27de51e-1","link":"","ssh_url":"root@localhost:alice/t27de51e-1.git","clone_url":"http://127.0.0.1:35041/alice/t27de51e-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:19Z","updated_at":"2027-01-04T21:45:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
