interactions:
- request:
    body: '{"name":"t5e57cb6-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/user/repos
  response:
    body:
      string: '{"id":18,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5e57cb6-1","full_name":"alice/t5e57cb6-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/languages","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1","link":"","ssh_url":"root@localhost:alice/t5e57cb6-1.git","clone_url":"http://127.0.0.1:43895/alice/t5e57cb6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:27Z","updated_at":"2027-01-02T13:12:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1
  response:
    body:
      string: '{"id":18,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5e57cb6-1","full_name":"alice/t5e57cb6-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/languages","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1","link":"","ssh_url":"root@localhost:alice/t5e57cb6-1.git","clone_url":"http://127.0.0.1:43895/alice/t5e57cb6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:27Z","updated_at":"2027-01-02T13:12:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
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
    body: '{"content_base64":"PDA+CjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Create
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"f28a63283ef52f623dbbff6e973c6e82b3c97323","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:27Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:27Z"},"message":"Create
        Home\n"},"content_base64":"PDA+CjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"f28a63283ef52f623dbbff6e973c6e82b3c97323","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:27Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:27Z"},"message":"Create
        Home\n"},"content_base64":"PDA+CjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdCjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"a3ea423de6a6ec92cdbd0aa2cd2c96056be67908","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdCjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"a3ea423de6a6ec92cdbd0aa2cd2c96056be67908","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdCjwxPgo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":2,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7f46cbd3a7305580a2a544e86ce3c0172e6ab051","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":3,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7f46cbd3a7305580a2a544e86ce3c0172e6ab051","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQo8Mj4KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":3,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"ab355f0126783999d65cc46d566eac421c52b656","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":4,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"ab355f0126783999d65cc46d566eac421c52b656","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:28Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KPDM+Cjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":4,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"9305fcec0c60998723148434d6627eb5048667d3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":5,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"9305fcec0c60998723148434d6627eb5048667d3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCjw0Pgo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":5,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"1a62fede6d22663a200ccf014c7b03fecc645cf0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":6,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"1a62fede6d22663a200ccf014c7b03fecc645cf0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:29Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQo8NT4KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":6,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"82250ee8957b6904d1b5e2f1a86bab94e82f4efa","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":7,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"82250ee8957b6904d1b5e2f1a86bab94e82f4efa","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KPDY+Cjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":7,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c35aa6838a10d039dd60cf4a18dd2a70a7cf7afb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":8,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c35aa6838a10d039dd60cf4a18dd2a70a7cf7afb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCjw3Pgo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":8,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"b77e3f6bf1eb4acd51277a1d6cdd603dff400a23","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":9,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"b77e3f6bf1eb4acd51277a1d6cdd603dff400a23","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:30Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQo8OD4KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":9,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '556'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"a89fcadfd621e37daf8c6ccdcbfa6e7c7c26b6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":10,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"a89fcadfd621e37daf8c6ccdcbfa6e7c7c26b6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KPDk+CjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":10,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldCjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"712332c8d1636d4e0031d1a1573c547ff73cb133","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldCjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":11,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"712332c8d1636d4e0031d1a1573c547ff73cb133","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldCjwxMD4KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":11,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"0ea225a3d9d54223025c5ef75f61bda61e3dbefe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":12,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"0ea225a3d9d54223025c5ef75f61bda61e3dbefe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:31Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KPDExPgo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":12,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"66c2c6c69bda6c5fc505596f767d6ca2eafd42e7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":13,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"66c2c6c69bda6c5fc505596f767d6ca2eafd42e7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQo8MTI+CjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":13,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdCjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"33dcac89fa41e2bf536280cc0fcd0a5a34517c1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdCjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":14,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"33dcac89fa41e2bf536280cc0fcd0a5a34517c1b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:32Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdCjwxMz4KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":14,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7c3a41b5b3367bad0961e74d880e42121941c446","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":15,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7c3a41b5b3367bad0961e74d880e42121941c446","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KPDE0Pgo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":15,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"cd425b4673228273b21990c5362686a3364da875","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":16,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"cd425b4673228273b21990c5362686a3364da875","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQo8MTU+CjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":16,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdCjwxNj4KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"22a38afd42ed8781d3d70e54cb8011d4623662c3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdCjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":17,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"22a38afd42ed8781d3d70e54cb8011d4623662c3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:33Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdCjwxNj4KPDE3Pgo8MTg+CjwxOT4K","commit_count":17,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KPDE3Pgo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"397c3f7498359328c4868ebd3194546430c86c26","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KPDE3Pgo8MTg+CjwxOT4K","commit_count":18,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"397c3f7498359328c4868ebd3194546430c86c26","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KPDE3Pgo8MTg+CjwxOT4K","commit_count":18,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQo8MTg+CjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"767015312ac2505449d0a162b9797652c5ad340e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQo8MTg+CjwxOT4K","commit_count":19,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"767015312ac2505449d0a162b9797652c5ad340e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQo8MTg+CjwxOT4K","commit_count":19,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdCjwxOT4K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"625a629547d37c699671b0c97aedc908d16c8a7c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdCjwxOT4K","commit_count":20,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"625a629547d37c699671b0c97aedc908d16c8a7c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:34Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdCjwxOT4K","commit_count":20,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdClsxOV0K","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7ef8ed1baaa2e704b566d75e3dc73cfb748d8458","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:35Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:35Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdClsxOV0K","commit_count":21,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t5e57cb6-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t5e57cb6-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"7ef8ed1baaa2e704b566d75e3dc73cfb748d8458","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:35Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:35Z"},"message":"Update
        Home\n"},"content_base64":"WzBdClsxXQpbMl0KWzNdCls0XQpbNV0KWzZdCls3XQpbOF0KWzldClsxMF0KWzExXQpbMTJdClsxM10KWzE0XQpbMTVdClsxNl0KWzE3XQpbMThdClsxOV0K","commit_count":21,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '557'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
