interactions:
- request:
    body: '{"name":"t2a1b5ef-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"src/a.txt","content":"YQo="}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"src/a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"5be0094561ae3b5efc55f13c52521bc68ed2465e","last_committer_date":"2027-01-05T10:12:58Z","last_author_date":"2027-01-05T10:12:58Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/contents/src/a.txt?ref=main","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1/src/branch/main/src/a.txt","git_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1/raw/branch/main/src/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/contents/src/a.txt?ref=main","git":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:42227/alice/t2a1b5ef-1/src/branch/main/src/a.txt"}}],"commit":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/git/commits/5be0094561ae3b5efc55f13c52521bc68ed2465e","sha":"5be0094561ae3b5efc55f13c52521bc68ed2465e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1/commit/5be0094561ae3b5efc55f13c52521bc68ed2465e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:58Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:58Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/git/trees/1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","sha":"1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1854'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"template":true}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"t2a1b5ef-2","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-2","full_name":"alice/t2a1b5ef-2","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-2.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:59Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"src/a.txt","content":"YQo="}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"src/a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"b13c2e8aaa67e80b0ced17bf0758c2e17dd14f0b","last_committer_date":"2027-01-05T10:12:59Z","last_author_date":"2027-01-05T10:12:59Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/contents/src/a.txt?ref=main","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2/src/branch/main/src/a.txt","git_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2/raw/branch/main/src/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/contents/src/a.txt?ref=main","git":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:42227/alice/t2a1b5ef-2/src/branch/main/src/a.txt"}}],"commit":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/git/commits/b13c2e8aaa67e80b0ced17bf0758c2e17dd14f0b","sha":"b13c2e8aaa67e80b0ced17bf0758c2e17dd14f0b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2/commit/b13c2e8aaa67e80b0ced17bf0758c2e17dd14f0b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:59Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:59Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/git/trees/1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","sha":"1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1854'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"template":true}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-2","full_name":"alice/t2a1b5ef-2","description":"","empty":false,"private":false,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-2.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:59Z","updated_at":"2027-01-05T10:13:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-1","full_name":"alice/t2a1b5ef-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-1.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:58Z","updated_at":"2027-01-05T10:12:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    body: '{"name":"t2a1b5ef-open","owner":"alice","default_branch":"main","git_content":true,"labels":true,"private":false,"topics":true}'
    headers:
      content-length:
      - '127'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/generate
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-open","full_name":"alice/t2a1b5ef-open","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-open/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-open","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-open","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-open.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-open.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:13:00Z","updated_at":"2027-01-05T10:13:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-1/raw/src/a.txt?ref=HEAD
  response:
    body:
      string: 'a

        '
    headers:
      content-disposition:
      - inline; filename="a.txt"; filename*=UTF-8''a.txt
      content-length:
      - '2'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"78981922613b2afb6025042ff6bd878ac1994e85"'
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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-2","full_name":"alice/t2a1b5ef-2","description":"","empty":false,"private":false,"fork":false,"template":true,"mirror":false,"size":28,"language":"Text","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-2.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:59Z","updated_at":"2027-01-05T10:13:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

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
    body: '{"name":"t2a1b5ef-closed","owner":"alice","default_branch":"main","git_content":true,"labels":true,"private":true,"topics":true}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-2/generate
  response:
    body:
      string: '{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2a1b5ef-closed","full_name":"alice/t2a1b5ef-closed","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-closed/languages","html_url":"http://127.0.0.1:42227/alice/t2a1b5ef-closed","url":"http://127.0.0.1:42227/api/v1/repos/alice/t2a1b5ef-closed","link":"","ssh_url":"root@localhost:alice/t2a1b5ef-closed.git","clone_url":"http://127.0.0.1:42227/alice/t2a1b5ef-closed.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:13:01Z","updated_at":"2027-01-05T10:13:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
version: 1
