interactions:
- request:
    body: '{"name":"t0353451-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37445/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"placeholder","content":""}],"branch":"main"}'
    headers:
      content-length:
      - '111'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"095f99052c3ef6a13711281a7df85741c589c82c","last_committer_date":"2027-01-04T18:43:10Z","last_author_date":"2027-01-04T18:43:10Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:37445/alice/t0353451-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:37445/alice/t0353451-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/contents/placeholder?ref=main","git":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:37445/alice/t0353451-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/commits/095f99052c3ef6a13711281a7df85741c589c82c","sha":"095f99052c3ef6a13711281a7df85741c589c82c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37445/alice/t0353451-1/commit/095f99052c3ef6a13711281a7df85741c589c82c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:10Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1868'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/branches/nope
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/tags/nope
  response:
    body:
      string: '{"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '{"message":"object does not exist [id: nope, rel_path: ]","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37445/alice/t0353451-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/nope

      001eref-prefix refs/tags/nope

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/tags/nope
  response:
    body:
      string: '{"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/branches/nope
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/commits?sha=nope&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '{"message":"object does not exist [id: nope, rel_path: ]","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/branches/nope
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '67'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '{"message":"object does not exist [id: nope, rel_path: ]","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/tags/nope
  response:
    body:
      string: '{"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '{"message":"object does not exist [id: nope, rel_path: ]","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/nope

      001eref-prefix refs/tags/nope

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        0000'
    headers:
      content-length:
      - '84'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      001fref-prefix refs/heads/nope

      001eref-prefix refs/tags/nope

      0000'
    headers:
      content-length:
      - '156'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '204'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '84'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/git/commits/abababababababababababababababababababab.diff
  response:
    body:
      string: '{"message":"","url":"http://127.0.0.1:37445/api/swagger"}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/commits?sha=abababababababababababababababababababab&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '{"message":"object does not exist [id: abababababababababababababababababababab,
        rel_path: ]","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '138'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-1","full_name":"alice/t0353451-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":32,"language":"Python","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-1","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-1","link":"","ssh_url":"root@localhost:alice/t0353451-1.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":3,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:09Z","updated_at":"2027-01-04T18:43:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
    uri: http://127.0.0.1:37445/alice/absent.git/git-upload-pack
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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:37445/alice/absent.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/absent
  response:
    body:
      string: '{"message":"not found","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '67'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"name":"t0353451-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37445/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-2","full_name":"alice/t0353451-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-2","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2","link":"","ssh_url":"root@localhost:alice/t0353451-2.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:15Z","updated_at":"2027-01-04T18:43:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"message":"repository is empty","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '77'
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
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2/commits?stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '{"message":"Git Repository is empty.","url":"http://127.0.0.1:37445/api/swagger"}

        '
    headers:
      content-length:
      - '82'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 409
      message: Conflict
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001bref-prefix refs/heads/

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/git-upload-pack
  response:
    body:
      string: '0000'
    headers:
      content-length:
      - '4'
      content-type:
      - application/x-git-upload-pack-result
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
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/git-upload-pack
  response:
    body:
      string: '0000'
    headers:
      content-length:
      - '4'
      content-type:
      - application/x-git-upload-pack-result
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
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/git-upload-pack
  response:
    body:
      string: '0000'
    headers:
      content-length:
      - '4'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/git-upload-pack
  response:
    body:
      string: '0000'
    headers:
      content-length:
      - '4'
      content-type:
      - application/x-git-upload-pack-result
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
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000000eversion 2

        001bagent=git/2.56.0-Linux

        0013ls-refs=unborn

        0027fetch=shallow wait-for-done filter

        0012server-option

        0017object-format=sha1

        0000'
    headers:
      content-length:
      - '178'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:37445/alice/t0353451-2.git/git-upload-pack
  response:
    body:
      string: '0000'
    headers:
      content-length:
      - '4'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37445/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37445/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:43:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t0353451-2","full_name":"alice/t0353451-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2/languages","html_url":"http://127.0.0.1:37445/alice/t0353451-2","url":"http://127.0.0.1:37445/api/v1/repos/alice/t0353451-2","link":"","ssh_url":"root@localhost:alice/t0353451-2.git","clone_url":"http://127.0.0.1:37445/alice/t0353451-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:15Z","updated_at":"2027-01-04T18:43:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
