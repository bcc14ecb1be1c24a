interactions:
- request:
    body: '{"name":"t0528b40-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43545/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0528b40-1","full_name":"alice/t0528b40-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/languages","html_url":"http://127.0.0.1:43545/alice/t0528b40-1","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1","link":"","ssh_url":"root@localhost:alice/t0528b40-1.git","clone_url":"http://127.0.0.1:43545/alice/t0528b40-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:08:47Z","updated_at":"2027-01-04T19:08:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"bcbd254a50daf62a0e252b8b9936265a935ebb16","last_committer_date":"2027-01-04T19:08:47Z","last_author_date":"2027-01-04T19:08:47Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/contents/a?ref=main","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/src/branch/main/a","git_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:43545/alice/t0528b40-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/contents/a?ref=main","git":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:43545/alice/t0528b40-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/git/commits/bcbd254a50daf62a0e252b8b9936265a935ebb16","sha":"bcbd254a50daf62a0e252b8b9936265a935ebb16","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/commit/bcbd254a50daf62a0e252b8b9936265a935ebb16","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:08:47Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:08:47Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"tag_name":"v1"}'
    headers:
      content-length:
      - '17'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"main","name":"","body":"","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/tag/v1","tarball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.zip","upload_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T19:08:49Z","published_at":"2027-01-04T19:08:49Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1115'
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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0528b40-1","full_name":"alice/t0528b40-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/languages","html_url":"http://127.0.0.1:43545/alice/t0528b40-1","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1","link":"","ssh_url":"root@localhost:alice/t0528b40-1.git","clone_url":"http://127.0.0.1:43545/alice/t0528b40-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":1,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:08:47Z","updated_at":"2027-01-04T19:08:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"main","name":"","body":"","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/tag/v1","tarball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.zip","upload_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T19:08:49Z","published_at":"2027-01-04T19:08:49Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1115'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "--00000000000000000000000000000000\r\nContent-Disposition: form-data; name=\"attachment\";
      filename=\"sums.txt\"\r\nContent-Type: text/plain; charset=utf-8\r\n\r\nfirst\r\n--00000000000000000000000000000000--\r\n"
    headers:
      content-length:
      - '196'
      content-type:
      - multipart/form-data; boundary=00000000000000000000000000000000
    method: POST
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets?name=sums.txt
  response:
    body:
      string: '{"id":1,"name":"sums.txt","size":5,"download_count":0,"created_at":"2027-01-04T19:08:49Z","uuid":"f06568dc-bd35-4762-9860-556c52001ab2","browser_download_url":"http://127.0.0.1:43545/attachments/f06568dc-bd35-4762-9860-556c52001ab2"}

        '
    headers:
      content-length:
      - '234'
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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0528b40-1","full_name":"alice/t0528b40-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/languages","html_url":"http://127.0.0.1:43545/alice/t0528b40-1","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1","link":"","ssh_url":"root@localhost:alice/t0528b40-1.git","clone_url":"http://127.0.0.1:43545/alice/t0528b40-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":1,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:08:47Z","updated_at":"2027-01-04T19:08:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"main","name":"","body":"","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/tag/v1","tarball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.zip","upload_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T19:08:49Z","published_at":"2027-01-04T19:08:49Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[{"id":1,"name":"sums.txt","size":5,"download_count":0,"created_at":"2027-01-04T19:08:49Z","uuid":"f06568dc-bd35-4762-9860-556c52001ab2","browser_download_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/download/v1/sums.txt"}]}

        '
    headers:
      content-length:
      - '1346'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "--00000000000000000000000000000000\r\nContent-Disposition: form-data; name=\"attachment\";
      filename=\"sums.txt\"\r\nContent-Type: text/plain; charset=utf-8\r\n\r\nsecond\r\n--00000000000000000000000000000000--\r\n"
    headers:
      content-length:
      - '197'
      content-type:
      - multipart/form-data; boundary=00000000000000000000000000000000
    method: POST
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets?name=sums.txt
  response:
    body:
      string: '{"id":2,"name":"sums.txt","size":6,"download_count":0,"created_at":"2027-01-04T19:08:49Z","uuid":"013c15d2-2d1e-46ba-a629-1a296539bdbf","browser_download_url":"http://127.0.0.1:43545/attachments/013c15d2-2d1e-46ba-a629-1a296539bdbf"}

        '
    headers:
      content-length:
      - '234'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets/1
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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"main","name":"","body":"","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/tag/v1","tarball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.zip","upload_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T19:08:49Z","published_at":"2027-01-04T19:08:49Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[{"id":2,"name":"sums.txt","size":6,"download_count":0,"created_at":"2027-01-04T19:08:49Z","uuid":"013c15d2-2d1e-46ba-a629-1a296539bdbf","browser_download_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/download/v1/sums.txt"}]}

        '
    headers:
      content-length:
      - '1346'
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
    uri: http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/tags/v1
  response:
    body:
      string: '{"id":1,"tag_name":"v1","target_commitish":"main","name":"","body":"","url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1","html_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/tag/v1","tarball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.tar.gz","zipball_url":"http://127.0.0.1:43545/alice/t0528b40-1/archive/v1.zip","upload_url":"http://127.0.0.1:43545/api/v1/repos/alice/t0528b40-1/releases/1/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T19:08:49Z","published_at":"2027-01-04T19:08:49Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:43545/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43545/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:08:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[{"id":2,"name":"sums.txt","size":6,"download_count":0,"created_at":"2027-01-04T19:08:49Z","uuid":"013c15d2-2d1e-46ba-a629-1a296539bdbf","browser_download_url":"http://127.0.0.1:43545/alice/t0528b40-1/releases/download/v1/sums.txt"}]}

        '
    headers:
      content-length:
      - '1346'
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
    uri: http://127.0.0.1:43545/attachments/013c15d2-2d1e-46ba-a629-1a296539bdbf
  response:
    body:
      string: second
    headers:
      content-disposition:
      - inline; filename="sums.txt"; filename*=UTF-8''sums.txt
      content-length:
      - '6'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"013c15d2-2d1e-46ba-a629-1a296539bdbf"'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
