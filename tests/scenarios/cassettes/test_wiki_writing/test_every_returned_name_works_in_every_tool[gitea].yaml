interactions:
- request:
    body: '{"name":"te96bcb0-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/user/repos
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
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
    body: '{"content_base64":"VHdvIFdvcmRz","message":"Create Two Words","title":"Two
      Words"}'
    headers:
      content-length:
      - '82'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"},"content_base64":"VHdvIFdvcmRz","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"}}]

        '
    headers:
      content-length:
      - '396'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"},"content_base64":"VHdvIFdvcmRz","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"},"content_base64":"VHdvIFdvcmRz","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"},"content_base64":"VHdvIFdvcmRz","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update Two Words","title":"Two
      Words"}'
    headers:
      content-length:
      - '78'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"b4c640f0f5d26319310dc13816684fed88781d1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Update
        Two Words\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"b4c640f0f5d26319310dc13816684fed88781d1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Update
        Two Words\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/Two-Words?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"b4c640f0f5d26319310dc13816684fed88781d1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Update
        Two Words\n"},{"sha":"bfb3499e5e9cb5c1058ca3d385030fc6ce683060","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:09Z"},"message":"Create
        Two Words\n"}],"count":2}

        '
    headers:
      content-length:
      - '560'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
  response:
    body:
      string: '{"title":"Two Words","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Two-Words","sub_url":"Two-Words","last_commit":{"sha":"b4c640f0f5d26319310dc13816684fed88781d1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Update
        Two Words\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Two-Words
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014ced5d0467042eb7717a1444cf617f84f445fb7001
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003ded5d0467042eb7717a1444cf617f84f445fb7001 refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant ed5d0467042eb7717a1444cf617f84f445fb7001 ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgZWQ1ZDA0NjcwNDJlYjc3MTdhMTQ0NGNmNjE3Zjg0ZjQ0NWZiNzAwMTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAAp4OeJydi0sKwjAURedZxaNTUfLvC4go6A4Ex/m8aKE1JUZ0+Vbc
        gWd2Dve2SgQ6oDQpWi1jsBSc55aT0SFjsk4i5kCkHdds9pXuDYJetjzzbJK0SjgleIpCobAWdaaE
        2KNIIjD/bLdS4TAOkeD09tM8Emz9V/f0000s0w5E7xCdMYrDii+wpU5Da/TXmR1ppEYw+ytBd36V
        9aXU9OjYBw4/R1UgeJwDAAAAAAF4LFCmF/Seaq6Z7mLuOa3DMWKp1w==
    headers:
      content-length:
      - '268'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"MjAyNC0wMS0wMiBtZWV0aW5n","message":"Create 2024-01-02
      meeting","title":"2024-01-02 meeting"}'
    headers:
      content-length:
      - '112'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"},"content_base64":"MjAyNC0wMS0wMiBtZWV0aW5n","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '520'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"}}]

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"},"content_base64":"MjAyNC0wMS0wMiBtZWV0aW5n","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '520'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"},"content_base64":"MjAyNC0wMS0wMiBtZWV0aW5n","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '520'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"},"content_base64":"MjAyNC0wMS0wMiBtZWV0aW5n","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '520'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update 2024-01-02 meeting","title":"2024-01-02
      meeting"}'
    headers:
      content-length:
      - '96'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"e59d9189b6232f5d2674b757010499363a75ee10","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"message":"Update
        2024-01-02 meeting\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '504'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"e59d9189b6232f5d2674b757010499363a75ee10","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"message":"Update
        2024-01-02 meeting\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '504'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/2024-01-02+meeting.-?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"e59d9189b6232f5d2674b757010499363a75ee10","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"message":"Update
        2024-01-02 meeting\n"},{"sha":"48a5ad681255f72f570040dd9e34ed2fbd0f3df7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:10Z"},"message":"Create
        2024-01-02 meeting\n"}],"count":2}

        '
    headers:
      content-length:
      - '578'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
  response:
    body:
      string: '{"title":"2024-01-02 meeting","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/2024-01-02+meeting.-","sub_url":"2024-01-02+meeting.-","last_commit":{"sha":"e59d9189b6232f5d2674b757010499363a75ee10","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:11Z"},"message":"Update
        2024-01-02 meeting\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '504'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/2024-01-02+meeting.-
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c4489c97404936513dbf4710485bdd322c8127cd5
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d4489c97404936513dbf4710485bdd322c8127cd5 refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 4489c97404936513dbf4710485bdd322c8127cd5 ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgNDQ4OWM5NzQwNDkzNjUxM2RiZjQ3MTA0ODViZGQzMjJjODEyN2NkNTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApkPeJydi10KwjAQBt9zisVXqWy2+VsQUdCDJO1XLbRaSgSPr+IN
        nLcZmLoC5EoS33fBSVcCimYODO/KkPqgktJQAKfszJJX3CvBa682aQnSyuB7CdGV6CNbdqptaHP0
        gGWTn/X2WOk0jR3o8srzMoH2+atH/HTXPeYD2agpqfetpS1/MJ86j7Xir9mcMaGClnwFbYTFNWwb
        lu0M1PF+3TUb8wbG4ki1IHicAwAAAAABdUI8nlhKvPmrnXWbJYH27hGRCzA=
    headers:
      content-length:
      - '272'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"R3VpZGVzL1NldHVw","message":"Create Guides/Setup","title":"Guides/Setup"}'
    headers:
      content-length:
      - '92'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"},"content_base64":"R3VpZGVzL1NldHVw","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '488'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"}}]

        '
    headers:
      content-length:
      - '412'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"},"content_base64":"R3VpZGVzL1NldHVw","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '488'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"},"content_base64":"R3VpZGVzL1NldHVw","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '488'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"},"content_base64":"R3VpZGVzL1NldHVw","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '488'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update Guides/Setup","title":"Guides/Setup"}'
    headers:
      content-length:
      - '84'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"c437a549749c4e47d8dee6d00dfd3882e4f654ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Update
        Guides/Setup\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"c437a549749c4e47d8dee6d00dfd3882e4f654ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Update
        Guides/Setup\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/Guides%2FSetup?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"c437a549749c4e47d8dee6d00dfd3882e4f654ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Update
        Guides/Setup\n"},{"sha":"207eb2900db11b030c1185d49f5d1eb6752de2ac","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Create
        Guides/Setup\n"}],"count":2}

        '
    headers:
      content-length:
      - '566'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
  response:
    body:
      string: '{"title":"Guides/Setup","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/Guides%2FSetup","sub_url":"Guides%2FSetup","last_commit":{"sha":"c437a549749c4e47d8dee6d00dfd3882e4f654ad","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:12Z"},"message":"Update
        Guides/Setup\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/Guides%2FSetup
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c5fa60bb5433ab26a343aab68f2294ae370cd2602
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d5fa60bb5433ab26a343aab68f2294ae370cd2602 refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 5fa60bb5433ab26a343aab68f2294ae370cd2602 ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgNWZhNjBiYjU0MzNhYjI2YTM0M2FhYjY4ZjIyOTRhZTM3MGNkMjYwMjAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApMPeJydi12KwjAURt+zioswT4LE9Ca9ARlG8GcBriDJ/TpTaMdS
        U3D5Ku7A83YOnDoDxFmc1xLYlRyQY7LBwnPuREN0Il0GOFo2U5rxX6lw0ybPseVYGNyqKBDUWu20
        EXHgLnhOatJS/64z7Ye+gI73NE4DaJde+oO3bsp1/KZtG0Wi901Da/vEPOvY14qPZnPAgAqa0i9o
        dV56xe3LnS6oy7QyDwMxScogeJwDAAAAAAEzPSg5db6QE0kRlI5LJJQmjdMjDA==
    headers:
      content-length:
      - '274'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"QysrIHRpcHM=","message":"Create C++ tips","title":"C++
      tips"}'
    headers:
      content-length:
      - '80'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"},"content_base64":"QysrIHRpcHM=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"}}]

        '
    headers:
      content-length:
      - '400'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"},"content_base64":"QysrIHRpcHM=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"},"content_base64":"QysrIHRpcHM=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"},"content_base64":"QysrIHRpcHM=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update C++ tips","title":"C++ tips"}'
    headers:
      content-length:
      - '76'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"432b25f04c563dabe82fbea15999003ab8a7ebc1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Update
        C++ tips\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"432b25f04c563dabe82fbea15999003ab8a7ebc1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Update
        C++ tips\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/C%2B%2B-tips?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"432b25f04c563dabe82fbea15999003ab8a7ebc1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Update
        C++ tips\n"},{"sha":"cd6d4a3e0b097abef8601c1097f011694b71b452","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:13Z"},"message":"Create
        C++ tips\n"}],"count":2}

        '
    headers:
      content-length:
      - '558'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
  response:
    body:
      string: '{"title":"C++ tips","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/C%2B%2B-tips","sub_url":"C%2B%2B-tips","last_commit":{"sha":"432b25f04c563dabe82fbea15999003ab8a7ebc1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Update
        C++ tips\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/C%2B%2B-tips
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c71c2811ff725345df0af6c142eca37ffcea0d9cc
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d71c2811ff725345df0af6c142eca37ffcea0d9cc refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 71c2811ff725345df0af6c142eca37ffcea0d9cc ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgNzFjMjgxMWZmNzI1MzQ1ZGYwYWY2YzE0MmVjYTM3ZmZjZWEwZDljYzAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApEPeJydi1sKwjAURP+zikvBL1HSNEkTEPG5kHvTqRZaW2oEl2/F
        HTjMzznM5BkgK8G4JnlrknhIZO01nJU2ND6aEFoBbNRWTTzjkclWRoxrtU3OVw0LglkmXLoYo9YV
        S+AakkrFr3wfZzr2XQJd3zxMPWjHXzzgh9s0Dnsq6xhCdK6ytNZL1GKHLmf8dVYX9MigiW+g4rwy
        p6Wb3E3PQn0Aag9IKSB4nAMAAAAAAQ03nkwn13VMKEmxfJDbiyxH1ISY
    headers:
      content-length:
      - '270'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"MTAwJSBGcmVl","message":"Create 100% Free","title":"100%
      Free"}'
    headers:
      content-length:
      - '82'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"},"content_base64":"MTAwJSBGcmVl","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"}}]

        '
    headers:
      content-length:
      - '400'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"},"content_base64":"MTAwJSBGcmVl","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"},"content_base64":"MTAwJSBGcmVl","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"},"content_base64":"MTAwJSBGcmVl","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '472'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update 100% Free","title":"100%
      Free"}'
    headers:
      content-length:
      - '78'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"7bedb76e11393db57284c67e874f05d7f960d6d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"message":"Update
        100% Free\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"7bedb76e11393db57284c67e874f05d7f960d6d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"message":"Update
        100% Free\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/100%25-Free?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"7bedb76e11393db57284c67e874f05d7f960d6d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"message":"Update
        100% Free\n"},{"sha":"dc2fd841482d6c21fb43d9c7da8cf2dc5c385150","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:14Z"},"message":"Create
        100% Free\n"}],"count":2}

        '
    headers:
      content-length:
      - '560'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
  response:
    body:
      string: '{"title":"100% Free","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/100%25-Free","sub_url":"100%25-Free","last_commit":{"sha":"7bedb76e11393db57284c67e874f05d7f960d6d9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:15Z"},"message":"Update
        100% Free\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/100%25-Free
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c9cd0d5aa1070f9f802f014c056ddda251f90115c
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d9cd0d5aa1070f9f802f014c056ddda251f90115c refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 9cd0d5aa1070f9f802f014c056ddda251f90115c ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgOWNkMGQ1YWExMDcwZjlmODAyZjAxNGMwNTZkZGRhMjUxZjkwMTE1YzAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApAPeJydj0sKwjAURedZxaPgSJQkzecFRBTUfeRzq4XWlhLB5Vtx
        B57ZOXAHty4AmcTaluyMzskhhSidhDWp4+KCZu4SYII0Yo4LnpV8QkneQak2tCVZr9lk58HedNIW
        3wUniytBxFd9TAudhz6Dru84zgPoEL96wk/3eRqPpHxgDta2lrZyRax17GvFX2NxwYAKmuMd1Cgp
        N9rubuvTRnwA6lJHMyB4nAMAAAAAAUyFZgu5kz+YZoZYxQ+QVdB0M8VJ
    headers:
      content-length:
      - '270'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"V2hhdD8gQyMgeA==","message":"Create What? C# x","title":"What?
      C# x"}'
    headers:
      content-length:
      - '88'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"},"content_base64":"V2hhdD8gQyMgeA==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '484'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"}}]

        '
    headers:
      content-length:
      - '408'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"},"content_base64":"V2hhdD8gQyMgeA==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '484'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"},"content_base64":"V2hhdD8gQyMgeA==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '484'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"},"content_base64":"V2hhdD8gQyMgeA==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '484'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update What? C# x","title":"What?
      C# x"}'
    headers:
      content-length:
      - '80'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"d5149ca89c69a788f965443ce0fa19916316e026","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Update
        What? C# x\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '476'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"d5149ca89c69a788f965443ce0fa19916316e026","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Update
        What? C# x\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '476'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/What%3F-C%23-x?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"d5149ca89c69a788f965443ce0fa19916316e026","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Update
        What? C# x\n"},{"sha":"0351fa11ad3540fcb62f7b5a670c9ab1cba3995d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Create
        What? C# x\n"}],"count":2}

        '
    headers:
      content-length:
      - '562'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
  response:
    body:
      string: '{"title":"What? C# x","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/What%3F-C%23-x","sub_url":"What%3F-C%23-x","last_commit":{"sha":"d5149ca89c69a788f965443ce0fa19916316e026","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:16Z"},"message":"Update
        What? C# x\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '476'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/What%3F-C%23-x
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c4f75093290f29df08f1609579148c8d7fc9bcace
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d4f75093290f29df08f1609579148c8d7fc9bcace refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 4f75093290f29df08f1609579148c8d7fc9bcace ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgNGY3NTA5MzI5MGYyOWRmMDhmMTYwOTU3OTE0OGM4ZDdmYzliY2FjZTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApMPeJydi0tqw0AQBfdzisbglXGYb2saTIiJkytk3TN6sgxSLMQE
        fHwr5AapXdXjtRWgWLJPfeXoa2EUUcsWKZYh9yw+56EAUWw0i674btQnF6Vqlsqi3bYLpxhDhR3U
        iTgOjmE9G/1p432l83SroI+HzssEOumvvuFPX+p9fiXXSc6SUujoYDfMVudba/jX2VwwoYEWvYJ2
        X6O2ffg8vu99OD525glqSEemIHicAwAAAAABhEubcd5gHVku1d9FtruqNtldaY4=
    headers:
      content-length:
      - '275'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"bm90ZXMubWQ=","message":"Create notes.md","title":"notes.md"}'
    headers:
      content-length:
      - '80'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"},"content_base64":"bm90ZXMubWQ=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '[{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"}}]

        '
    headers:
      content-length:
      - '396'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"},"content_base64":"bm90ZXMubWQ=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"},"content_base64":"bm90ZXMubWQ=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"},"content_base64":"bm90ZXMubWQ=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '468'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update notes.md","title":"notes.md"}'
    headers:
      content-length:
      - '76'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"4d4abafe791870ddb1ee53595d7829ea4d1d2ed1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"message":"Update
        notes.md\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"4d4abafe791870ddb1ee53595d7829ea4d1d2ed1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"message":"Update
        notes.md\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/notes.md.-?page=1&limit=50
  response:
    body:
      string: '{"commits":[{"sha":"4d4abafe791870ddb1ee53595d7829ea4d1d2ed1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"message":"Update
        notes.md\n"},{"sha":"09ea10803485101cbaadfb2617146f5004752d8f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:17Z"},"message":"Create
        notes.md\n"}],"count":2}

        '
    headers:
      content-length:
      - '558'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
  response:
    body:
      string: '{"title":"notes.md","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/notes.md.-","sub_url":"notes.md.-","last_commit":{"sha":"4d4abafe791870ddb1ee53595d7829ea4d1d2ed1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:18Z"},"message":"Update
        notes.md\n"},"content_base64":"ZWRpdGVk","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/notes.md.-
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te96bcb0-1","full_name":"alice/te96bcb0-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/languages","html_url":"http://127.0.0.1:43895/alice/te96bcb0-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1","link":"","ssh_url":"root@localhost:alice/te96bcb0-1.git","clone_url":"http://127.0.0.1:43895/alice/te96bcb0-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:09Z","updated_at":"2027-01-02T13:12:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014ce97d2f0ba735b55e1c4d2e59044fc429518356b3
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003de97d2f0ba735b55e1c4d2e59044fc429518356b3 refs/heads/main\n0000"
    headers:
      content-length:
      - '431'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant e97d2f0ba735b55e1c4d2e59044fc429518356b3 ofs-delta shallow filter

      000ddeepen 1

      0015filter blob:none

      00000009done

      '
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:43895/alice/te96bcb0-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgZTk3ZDJmMGJhNzM1YjU1ZTFjNGQyZTU5MDQ0ZmM0Mjk1MTgzNTZiMzAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAAp8OeJydi10KwjAQBt9zisVXsSQxaTcgoqAH2XS/qtA/agSPb8Ub
        OG8zMGUBKGT2Uds6+DbXyElsbRFD7ljr5Jm7DIRkg5llwVgoaJAsHZrkuLGq2QFxH1PUhn2CBHXq
        oc7Iq9ynhc79owVd3zLMPeggXz3hp1U7DUdyTWJOMe6ZtnbFrHV4lIK/ZnNBjwKa5QbajFPBsxq0
        2m3MBxyeSJcgeJwDAAAAAAEzNnGMtfEitVoAcf+LK4cbaIfNyg==
    headers:
      content-length:
      - '265'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "{\"content_base64\":\"w5xiZXIg5pel5pys6Kqe\",\"message\":\"Create \xDCber
      \u65E5\u672C\u8A9E\",\"title\":\"\xDCber \u65E5\u672C\u8A9E\"}"
    headers:
      content-length:
      - '102'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/new
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"w5xiZXIg5pel5pys6Kqe\",\"commit_count\":1,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: "[{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"}}]\n"
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"w5xiZXIg5pel5pys6Kqe\",\"commit_count\":1,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"w5xiZXIg5pel5pys6Kqe\",\"commit_count\":1,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '544'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"w5xiZXIg5pel5pys6Kqe\",\"commit_count\":1,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '544'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "{\"content_base64\":\"ZWRpdGVk\",\"message\":\"Update \xDCber \u65E5\u672C\u8A9E\",\"title\":\"\xDCber
      \u65E5\u672C\u8A9E\"}"
    headers:
      content-length:
      - '90'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"e87cf68256caf514628b8d3970713db34770ee89\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"message\":\"Update
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"ZWRpdGVk\",\"commit_count\":2,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '532'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"e87cf68256caf514628b8d3970713db34770ee89\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"message\":\"Update
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"ZWRpdGVk\",\"commit_count\":2,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '532'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/revisions/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E?page=1&limit=50
  response:
    body:
      string: "{\"commits\":[{\"sha\":\"e87cf68256caf514628b8d3970713db34770ee89\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"message\":\"Update
        \xDCber \u65E5\u672C\u8A9E\\n\"},{\"sha\":\"bbdc63e585e49a7f9d1a55d95e99d848034a186b\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:18Z\"},\"message\":\"Create
        \xDCber \u65E5\u672C\u8A9E\\n\"}],\"count\":2}\n"
    headers:
      content-length:
      - '572'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
  response:
    body:
      string: "{\"title\":\"\xDCber \u65E5\u672C\u8A9E\",\"html_url\":\"http://127.0.0.1:43895/alice/te96bcb0-1/wiki/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"sub_url\":\"%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E\",\"last_commit\":{\"sha\":\"e87cf68256caf514628b8d3970713db34770ee89\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:19Z\"},\"message\":\"Update
        \xDCber \u65E5\u672C\u8A9E\\n\"},\"content_base64\":\"ZWRpdGVk\",\"commit_count\":2,\"sidebar\":\"\",\"footer\":\"\"}\n"
    headers:
      content-length:
      - '532'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/page/%C3%9Cber-%E6%97%A5%E6%9C%AC%E8%AA%9E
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/te96bcb0-1/wiki/pages?page=1&limit=21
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
