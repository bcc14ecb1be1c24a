interactions:
- request:
    body: '{"username":"t4745d5a"}'
    headers:
      content-length:
      - '23'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs
  response:
    body:
      string: '{"id":6,"name":"t4745d5a","full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"t4745d5a"}

        '
    headers:
      content-length:
      - '258'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t4745d5a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t4745d5a/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-1","full_name":"t4745d5a/t4745d5a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-1.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t4745d5a-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/orgs/t4745d5a/repos
  response:
    body:
      string: '{"id":8,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-2","full_name":"t4745d5a/t4745d5a-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-2.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/wiki/page/Home
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:43379/api/swagger"}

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
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2
  response:
    body:
      string: '{"id":8,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-2","full_name":"t4745d5a/t4745d5a-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-2.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"VGhlIHF1b3Rh","message":"Create Home","title":"Home"}'
    headers:
      content-length:
      - '72'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2/wiki/Home","sub_url":"Home","last_commit":{"sha":"6e73e1e7e7b986d31b79751734ace9e4e9fa8d88","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:35Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:22:35Z"},"message":"Create
        Home\n"},"content_base64":"VGhlIHF1b3Rh","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '451'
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
    uri: http://127.0.0.1:43379/api/v1/repos/search?q=t4745d5a%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[{"id":7,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-1","full_name":"t4745d5a/t4745d5a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-1.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},{"id":8,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-2","full_name":"t4745d5a/t4745d5a-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-2.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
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
    uri: http://127.0.0.1:43379/t4745d5a/t4745d5a-1.wiki.git/git-upload-pack
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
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
    uri: http://127.0.0.1:43379/t4745d5a/t4745d5a-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: '001e# service=git-upload-pack

        0000'
    headers:
      content-length:
      - '34'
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
    uri: http://127.0.0.1:43379/t4745d5a/t4745d5a-2.wiki.git/git-upload-pack
  response:
    body:
      string: '00506e73e1e7e7b986d31b79751734ace9e4e9fa8d88 HEAD symref-target:refs/heads/main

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:43379/t4745d5a/t4745d5a-2.wiki.git/info/refs?service=git-upload-pack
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1/wiki/pages?page=1&limit=3
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:43379/api/swagger"}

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
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1
  response:
    body:
      string: '{"id":7,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-1","full_name":"t4745d5a/t4745d5a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-1","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-1.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 6e73e1e7e7b986d31b79751734ace9e4e9fa8d88

      000ddeepen 1

      001ffilter blob:limit=10485761

      0009done

      0000'
    headers:
      content-length:
      - '159'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43379/t4745d5a/t4745d5a-2.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2ZTczZTFlN2U3Yjk4NmQzMWI3OTc1MTczNGFj
        ZTllNGU5ZmE4ZDg4MDAwMTAwMGRwYWNrZmlsZQowMGRkAVBBQ0sAAAACAAAAA5ILeJydi0EKAjEM
        AO99Re6CtJRsGxBxEcFvpGkWF7ZUSgSf74o/cG4zMDZUQWoWWjhJxTil6OOUqSTKAYvHwFi1yEIh
        O37Zow+Yt1UUbm9uz03hxF+96E+P0tsZQiLy5BERDn7H7bWtZvrX7K5D2RTuvan7ACWVNh2jAnic
        MzQwMDMxUfDIz03Vy01heMk2+0VpW2C6T3rKAXPPdTeyLwjWAQDSjA2kOXicC8lIVSgszS9JBAAQ
        XwNs2BkT8fwaIH4H3wukXs95XNlgUDAwMDYBWjAwMDA=
    headers:
      content-length:
      - '317'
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
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2
  response:
    body:
      string: '{"id":8,"owner":{"id":6,"login":"t4745d5a","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:43379/avatars/98fa02f1e556ae5cbe735223d7fca97e","html_url":"http://127.0.0.1:43379/t4745d5a","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:35Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t4745d5a"},"name":"t4745d5a-2","full_name":"t4745d5a/t4745d5a-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/languages","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2","url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2","link":"","ssh_url":"root@localhost:t4745d5a/t4745d5a-2.git","clone_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:35Z","updated_at":"2027-01-04T19:22:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"title":"Quota reached"}'
    headers:
      content-length:
      - '25'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/issues
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/issues/1","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Quota
        reached","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T19:22:36Z","updated_at":"2027-01-04T19:22:36Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":8,"name":"t4745d5a-2","owner":"t4745d5a","full_name":"t4745d5a/t4745d5a-2"},"pin_order":0}

        '
    headers:
      content-length:
      - '1166'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t4745d5a-3","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/user/repos
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4745d5a-3","full_name":"alice/t4745d5a-3","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3/languages","html_url":"http://127.0.0.1:43379/alice/t4745d5a-3","url":"http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3","link":"","ssh_url":"root@localhost:alice/t4745d5a-3.git","clone_url":"http://127.0.0.1:43379/alice/t4745d5a-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:36Z","updated_at":"2027-01-04T19:22:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4745d5a-3","full_name":"alice/t4745d5a-3","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3/languages","html_url":"http://127.0.0.1:43379/alice/t4745d5a-3","url":"http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3","link":"","ssh_url":"root@localhost:alice/t4745d5a-3.git","clone_url":"http://127.0.0.1:43379/alice/t4745d5a-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:22:36Z","updated_at":"2027-01-04T19:22:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"title":"Quota elsewhere"}'
    headers:
      content-length:
      - '27'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3/issues
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:43379/api/v1/repos/alice/t4745d5a-3/issues/1","html_url":"http://127.0.0.1:43379/alice/t4745d5a-3/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Quota
        elsewhere","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T19:22:36Z","updated_at":"2027-01-04T19:22:36Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":9,"name":"t4745d5a-3","owner":"alice","full_name":"alice/t4745d5a-3"},"pin_order":0}

        '
    headers:
      content-length:
      - '1156'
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
    uri: http://127.0.0.1:43379/api/v1/repos/issues/search?state=all&q=quota&type=issues&owner=t4745d5a&page=1&limit=23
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
    uri: http://127.0.0.1:43379/api/v1/repos/issues/search?state=all&q=quota&type=issues&owner=t4745d5a&page=1&limit=23
  response:
    body:
      string: '[{"id":1,"url":"http://127.0.0.1:43379/api/v1/repos/t4745d5a/t4745d5a-2/issues/1","html_url":"http://127.0.0.1:43379/t4745d5a/t4745d5a-2/issues/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43379/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43379/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:22:26Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Quota
        reached","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"open","is_locked":false,"comments":0,"created_at":"2027-01-04T19:22:36Z","updated_at":"2027-01-04T19:22:36Z","closed_at":null,"due_date":null,"time_estimate":0,"pull_request":null,"repository":{"id":8,"name":"t4745d5a-2","owner":"t4745d5a","full_name":"t4745d5a/t4745d5a-2"},"pin_order":0}]

        '
    headers:
      content-length:
      - '1168'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
