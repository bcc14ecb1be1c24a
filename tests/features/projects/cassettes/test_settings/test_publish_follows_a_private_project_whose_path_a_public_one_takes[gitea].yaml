interactions:
- request:
    body: '{"name":"t819b7fd-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35041/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1","full_name":"alice/t819b7fd-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1","link":"","ssh_url":"root@localhost:alice/t819b7fd-1.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:21Z","updated_at":"2027-01-04T21:45:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"7bc677bcd8968f661e86d4cf1d5795fd76c85b5d","last_committer_date":"2027-01-04T21:45:21Z","last_author_date":"2027-01-04T21:45:21Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/contents/a?ref=main","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1/src/branch/main/a","git_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:35041/alice/t819b7fd-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/contents/a?ref=main","git":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:35041/alice/t819b7fd-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/git/commits/7bc677bcd8968f661e86d4cf1d5795fd76c85b5d","sha":"7bc677bcd8968f661e86d4cf1d5795fd76c85b5d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1/commit/7bc677bcd8968f661e86d4cf1d5795fd76c85b5d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:21Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:21Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"name":"t819b7fd-2","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35041/api/v1/user/repos
  response:
    body:
      string: '{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-2","full_name":"alice/t819b7fd-2","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-2","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2","link":"","ssh_url":"root@localhost:alice/t819b7fd-2.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:22Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"b247165d33c0d96b72570e70270dd00e7162cefa","last_committer_date":"2027-01-04T21:45:22Z","last_author_date":"2027-01-04T21:45:22Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/contents/a?ref=main","html_url":"http://127.0.0.1:35041/alice/t819b7fd-2/src/branch/main/a","git_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:35041/alice/t819b7fd-2/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/contents/a?ref=main","git":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:35041/alice/t819b7fd-2/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/git/commits/b247165d33c0d96b72570e70270dd00e7162cefa","sha":"b247165d33c0d96b72570e70270dd00e7162cefa","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35041/alice/t819b7fd-2/commit/b247165d33c0d96b72570e70270dd00e7162cefa","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:45:22Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/raw/a?ref=HEAD
  response:
    body:
      string: a
    headers:
      content-disposition:
      - inline; filename="a"; filename*=UTF-8''a
      content-length:
      - '1'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"2e65efe2a145dda7ee51d1741299f848e5bf752e"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1","full_name":"alice/t819b7fd-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1","link":"","ssh_url":"root@localhost:alice/t819b7fd-1.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:21Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t819b7fd-1-old"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1-old","full_name":"alice/t819b7fd-1-old","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old","link":"","ssh_url":"root@localhost:alice/t819b7fd-1-old.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:21Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1-old","full_name":"alice/t819b7fd-1-old","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old","link":"","ssh_url":"root@localhost:alice/t819b7fd-1-old.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:21Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t819b7fd-1"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-2
  response:
    body:
      string: '{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1","full_name":"alice/t819b7fd-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1","link":"","ssh_url":"root@localhost:alice/t819b7fd-1.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:22Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1
  response:
    body:
      string: '{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1","full_name":"alice/t819b7fd-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1","link":"","ssh_url":"root@localhost:alice/t819b7fd-1.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:22Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35041/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35041/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t819b7fd-1-old","full_name":"alice/t819b7fd-1-old","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old/languages","html_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old","url":"http://127.0.0.1:35041/api/v1/repos/alice/t819b7fd-1-old","link":"","ssh_url":"root@localhost:alice/t819b7fd-1-old.git","clone_url":"http://127.0.0.1:35041/alice/t819b7fd-1-old.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:45:21Z","updated_at":"2027-01-04T21:45:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
