interactions:
- request:
    body: '{"name":"t6877cdb-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","last_committer_date":"2027-01-04T21:46:05Z","last_author_date":"2027-01-04T21:46:05Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents/a?ref=main","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/src/branch/main/a","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:36981/alice/t6877cdb-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents/a?ref=main","git":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:36981/alice/t6877cdb-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/commit/465c1a2fb2df7cbc0ba046166eaf1facd517e562","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:36981/api/swagger"}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/tags/v1
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1","url":"http://127.0.0.1:36981/api/swagger"}

        '
    headers:
      content-length:
      - '93'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/refs/tags
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:36981/api/swagger"}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"2027-01-04T21:46:05Z","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/commit/465c1a2fb2df7cbc0ba046166eaf1facd517e562","commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/trees/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"2027-01-04T21:46:05Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1","body":"","draft":true,"name":"v1","prerelease":true,"target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562"}'
    headers:
      content-length:
      - '132'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"v1","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":true,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1151'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/tags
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
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"Mg=="}],"branch":"main"}'
    headers:
      content-length:
      - '97'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","last_commit_sha":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","last_committer_date":"2027-01-04T21:46:05Z","last_author_date":"2027-01-04T21:46:05Z","type":"file","size":1,"encoding":"base64","content":"Mg==","target":null,"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents/b?ref=main","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/src/branch/main/b","git_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","download_url":"http://127.0.0.1:36981/alice/t6877cdb-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/contents/b?ref=main","git":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","html":"http://127.0.0.1:36981/alice/t6877cdb-1/src/branch/main/b"}}],"commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","sha":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/commit/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/trees/922c97754b0be04f70867652da11e384c16c6832","sha":"922c97754b0be04f70867652da11e384c16c6832","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"v1","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":true,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1151'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"name":"One"}'
    headers:
      content-length:
      - '14'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":true,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1152'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":true,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1152'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"draft":false}'
    headers:
      content-length:
      - '15'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":false,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1153'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/tags
  response:
    body:
      string: '[{"name":"v1","message":"Initial commit","id":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"2027-01-04T21:46:05Z"},"zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz"}]

        '
    headers:
      content-length:
      - '443'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":1,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":false,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1153'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"prerelease":false}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1154'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":1,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/tags/v2.0-rc1
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v2.0-rc1","url":"http://127.0.0.1:36981/api/swagger"}

        '
    headers:
      content-length:
      - '99'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v2.0-rc1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:36981/api/swagger"}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/refs/tags
  response:
    body:
      string: '[{"ref":"refs/tags/v1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/refs/tags/v1","object":{"type":"commit","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562"}}]

        '
    headers:
      content-length:
      - '293'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","sha":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","created":"2027-01-04T21:46:05Z","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/commit/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","commit":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:46:05Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/trees/f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","sha":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","created":"2027-01-04T21:46:05Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/git/commits/465c1a2fb2df7cbc0ba046166eaf1facd517e562","sha":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v2.0-rc1","body":"","name":"v2.0-rc1","target_commitish":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases
  response:
    body:
      string: '{"id":2,"tag_name":"v2.0-rc1","target_commitish":"f3cdddb2497f1c9d6f2a8270d74bd8d9e7bf56a6","name":"v2.0-rc1","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/2","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v2.0-rc1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v2.0-rc1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v2.0-rc1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/2/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1183'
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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6877cdb-1","full_name":"alice/t6877cdb-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/languages","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1","link":"","ssh_url":"root@localhost:alice/t6877cdb-1.git","clone_url":"http://127.0.0.1:36981/alice/t6877cdb-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":2,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:46:05Z","updated_at":"2027-01-04T21:46:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1154'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Do not use.","prerelease":true}'
    headers:
      content-length:
      - '40'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"465c1a2fb2df7cbc0ba046166eaf1facd517e562","name":"One","body":"Do
        not use.","url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1","html_url":"http://127.0.0.1:36981/alice/t6877cdb-1/releases/tag/v1","tarball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:36981/alice/t6877cdb-1/archive/v1.zip","upload_url":"http://127.0.0.1:36981/api/v1/repos/alice/t6877cdb-1/releases/1/assets","draft":false,"prerelease":true,"created_at":"2027-01-04T21:46:05Z","published_at":"2027-01-04T21:46:05Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36981/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36981/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:45:50Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1164'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
