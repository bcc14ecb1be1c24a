interactions:
- request:
    body: '{"name":"tbcf6390-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-1","full_name":"alice/tbcf6390-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1","link":"","ssh_url":"root@localhost:alice/tbcf6390-1.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:54Z","updated_at":"2027-01-05T10:12:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"src/a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"7e97a83c39e983e2e9de66e26a8b42a82251a780","last_committer_date":"2027-01-05T10:12:54Z","last_author_date":"2027-01-05T10:12:54Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/contents/src/a.txt?ref=main","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1/src/branch/main/src/a.txt","git_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:42227/alice/tbcf6390-1/raw/branch/main/src/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/contents/src/a.txt?ref=main","git":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:42227/alice/tbcf6390-1/src/branch/main/src/a.txt"}}],"commit":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/git/commits/7e97a83c39e983e2e9de66e26a8b42a82251a780","sha":"7e97a83c39e983e2e9de66e26a8b42a82251a780","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1/commit/7e97a83c39e983e2e9de66e26a8b42a82251a780","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T10:12:54Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/git/trees/1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","sha":"1bc6935a26e9b7714ef2c8a344fb38ead0feac6e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-1","full_name":"alice/tbcf6390-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1","link":"","ssh_url":"root@localhost:alice/tbcf6390-1.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:54Z","updated_at":"2027-01-05T10:12:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"chore","color":"#00aabb"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/labels
  response:
    body:
      string: '{"id":1,"name":"chore","exclusive":false,"is_archived":false,"color":"00aabb","description":"","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/labels/1"}

        '
    headers:
      content-length:
      - '166'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"topics":["maps"]}'
    headers:
      content-length:
      - '19'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/topics
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"type":"gitea","config":{"url":"http://127.0.0.1:9/","content_type":"json"},"active":false}'
    headers:
      content-length:
      - '92'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/hooks
  response:
    body:
      string: '{"id":1,"type":"gitea","branch_filter":"","config":{"content_type":"json","url":"http://127.0.0.1:9/"},"events":["push"],"authorization_header":"","active":false,"updated_at":"2027-01-05T10:12:56Z","created_at":"2027-01-05T10:12:56Z"}

        '
    headers:
      content-length:
      - '235'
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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-1","full_name":"alice/tbcf6390-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1","link":"","ssh_url":"root@localhost:alice/tbcf6390-1.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:54Z","updated_at":"2027-01-05T10:12:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":["maps"],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-1","full_name":"alice/tbcf6390-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1","link":"","ssh_url":"root@localhost:alice/tbcf6390-1.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:54Z","updated_at":"2027-01-05T10:12:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":["maps"],"licenses":[]}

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
    body: '{"name":"tbcf6390-made","owner":"alice","default_branch":"main","git_content":true,"labels":true,"private":true,"topics":true}'
    headers:
      content-length:
      - '126'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/generate
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-made","full_name":"alice/tbcf6390-made","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-made","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made","link":"","ssh_url":"root@localhost:alice/tbcf6390-made.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-made.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:56Z","updated_at":"2027-01-05T10:12:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-made","full_name":"alice/tbcf6390-made","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-made","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made","link":"","ssh_url":"root@localhost:alice/tbcf6390-made.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-made.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:56Z","updated_at":"2027-01-05T10:12:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":["maps"],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/contents/src/a.txt
  response:
    body:
      string: '{"name":"a.txt","path":"src/a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"b6eaa6054fcd006f8656cc1d02160fe7b0c6d013","last_committer_date":"2027-01-05T10:12:56Z","last_author_date":"2027-01-05T10:12:56Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/contents/src/a.txt?ref=main","html_url":"http://127.0.0.1:42227/alice/tbcf6390-made/src/branch/main/src/a.txt","git_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:42227/alice/tbcf6390-made/raw/branch/main/src/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/contents/src/a.txt?ref=main","git":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:42227/alice/tbcf6390-made/src/branch/main/src/a.txt"}}

        '
    headers:
      content-length:
      - '1008'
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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/labels
  response:
    body:
      string: '[{"id":2,"name":"chore","exclusive":false,"is_archived":false,"color":"00aabb","description":"","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/labels/2"}]

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-made/hooks
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42227/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42227/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbcf6390-1","full_name":"alice/tbcf6390-1","description":"","empty":false,"private":true,"fork":false,"template":true,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/languages","html_url":"http://127.0.0.1:42227/alice/tbcf6390-1","url":"http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1","link":"","ssh_url":"root@localhost:alice/tbcf6390-1.git","clone_url":"http://127.0.0.1:42227/alice/tbcf6390-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T10:12:54Z","updated_at":"2027-01-05T10:12:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":["maps"],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/orgs/acme
  response:
    body:
      string: '{"id":4,"name":"acme","full_name":"","email":"","avatar_url":"http://127.0.0.1:42227/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"acme"}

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
    uri: http://127.0.0.1:42227/api/v1/users/acme
  response:
    body:
      string: '{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:42227/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:42227/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"}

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
    body: '{"name":"tbcf6390-made","owner":"acme","default_branch":"dev","git_content":true,"labels":true,"private":true,"topics":true}'
    headers:
      content-length:
      - '124'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42227/api/v1/repos/alice/tbcf6390-1/generate
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:42227/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:42227/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"tbcf6390-made","full_name":"acme/tbcf6390-made","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/languages","html_url":"http://127.0.0.1:42227/acme/tbcf6390-made","url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made","link":"","ssh_url":"root@localhost:acme/tbcf6390-made.git","clone_url":"http://127.0.0.1:42227/acme/tbcf6390-made.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"dev","archived":false,"created_at":"2027-01-05T10:12:57Z","updated_at":"2027-01-05T10:12:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made
  response:
    body:
      string: '{"id":4,"owner":{"id":4,"login":"acme","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:42227/avatars/53bce4f1dfa0fe8e7ca126f91b35d3a6","html_url":"http://127.0.0.1:42227/acme","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T10:12:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"acme"},"name":"tbcf6390-made","full_name":"acme/tbcf6390-made","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/languages","html_url":"http://127.0.0.1:42227/acme/tbcf6390-made","url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made","link":"","ssh_url":"root@localhost:acme/tbcf6390-made.git","clone_url":"http://127.0.0.1:42227/acme/tbcf6390-made.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"dev","archived":false,"created_at":"2027-01-05T10:12:57Z","updated_at":"2027-01-05T10:12:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":["maps"],"licenses":[]}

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
    uri: http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/contents/src/a.txt
  response:
    body:
      string: '{"name":"a.txt","path":"src/a.txt","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"5938a752810c3d481b41476c772d018d5cfb64f6","last_committer_date":"2027-01-05T10:12:57Z","last_author_date":"2027-01-05T10:12:57Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/contents/src/a.txt?ref=dev","html_url":"http://127.0.0.1:42227/acme/tbcf6390-made/src/branch/dev/src/a.txt","git_url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:42227/acme/tbcf6390-made/raw/branch/dev/src/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/contents/src/a.txt?ref=dev","git":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:42227/acme/tbcf6390-made/src/branch/dev/src/a.txt"}}

        '
    headers:
      content-length:
      - '996'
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
    uri: http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/labels
  response:
    body:
      string: '[{"id":3,"name":"chore","exclusive":false,"is_archived":false,"color":"00aabb","description":"","url":"http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/labels/3"}]

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:42227/api/v1/repos/acme/tbcf6390-made/hooks
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
