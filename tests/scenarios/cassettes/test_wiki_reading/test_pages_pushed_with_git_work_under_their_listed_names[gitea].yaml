interactions:
- request:
    body: '{"name":"t006c677-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/user/repos
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t006c677-1","full_name":"alice/t006c677-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/languages","html_url":"http://127.0.0.1:43895/alice/t006c677-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1","link":"","ssh_url":"root@localhost:alice/t006c677-1.git","clone_url":"http://127.0.0.1:43895/alice/t006c677-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:07Z","updated_at":"2027-01-02T13:12:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t006c677-1","full_name":"alice/t006c677-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/languages","html_url":"http://127.0.0.1:43895/alice/t006c677-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1","link":"","ssh_url":"root@localhost:alice/t006c677-1.git","clone_url":"http://127.0.0.1:43895/alice/t006c677-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:07Z","updated_at":"2027-01-02T13:12:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/Home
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
    body: '{"content_base64":"aG9tZQ==","message":"Create Home","title":"Home"}'
    headers:
      content-length:
      - '68'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"9ff576740e62ae341fc95d0069a7ac90ee2dfa13","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Create
        Home\n"},"content_base64":"aG9tZQ==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '444'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: "[{\"title\":\"C  \",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/C--\",\"sub_url\":\"C--\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"}},{\"title\":\"Home\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/Home\",\"sub_url\":\"Home\",\"last_commit\":{\"sha\":\"9ff576740e62ae341fc95d0069a7ac90ee2dfa13\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Create
        Home\\n\"}},{\"title\":\"With Space\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/With-Space\",\"sub_url\":\"With-Space\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"}},{\"title\":\"\xDCn\xEF\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/%C3%9Cn%C3%AF\",\"sub_url\":\"%C3%9Cn%C3%AF\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"}}]\n"
    headers:
      content-length:
      - '1505'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/C--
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cca6d19a1222342970d3ceadc81c7da2a9635f2cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dca6d19a1222342970d3ceadc81c7da2a9635f2cd refs/heads/main\n0000"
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
    body: '004bwant ca6d19a1222342970d3ceadc81c7da2a9635f2cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2E2ZDE5YTEyMjIzNDI5NzBkM2NlYWRjODFjN2RhMmE5NjM1ZjJjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CpJtsNwtS9ODdL2yTDS20ttQUfL4V
        f+DcZmDqpmoDRY69oAKHXj1A8UA5eiLPSZgihuwioFll02e1XApSS8FpC6I+NCUxZudaFpLEThVy
        kcYb2euwbPY2jUnt/S3zOqm9yFev+tNzWubONsQxMiKQPbkDc9R5rFX/ms1jfw0fWMdAwqIJeJwz
        NDAwMzFRcNbW1stNYdhQsGyJ/MyNmrlR6/UetNasmpugnGUIUeGRn5sKUsLkLt6dZ9EUVJBybVc+
        /9unQp9lM6BKwjNLMhSCCxKTwQqbTj/wjzhy2jduimSs8dT3ZzneXr8AVXh4Tt7h9SA1u87Mt+mZ
        YLPLOCzxyL19x7nZTxi3AwBSnjnq7aji1YI9u+5WYv1qXzAdly7yOqg=
    headers:
      content-length:
      - '383'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/C%2B%2B.md
  response:
    body:
      string: '{"title":"C  ","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/C%2B%2B.md","sub_url":"C%2B%2B.md","last_commit":{"sha":"ca6d19a1222342970d3ceadc81c7da2a9635f2cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Push"},"content_base64":"cGx1cw==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '446'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"9ff576740e62ae341fc95d0069a7ac90ee2dfa13","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Create
        Home\n"},"content_base64":"aG9tZQ==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '444'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With-Space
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cca6d19a1222342970d3ceadc81c7da2a9635f2cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dca6d19a1222342970d3ceadc81c7da2a9635f2cd refs/heads/main\n0000"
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
    body: '004bwant ca6d19a1222342970d3ceadc81c7da2a9635f2cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2E2ZDE5YTEyMjIzNDI5NzBkM2NlYWRjODFjN2RhMmE5NjM1ZjJjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CpJtsNwtS9ODdL2yTDS20ttQUfL4V
        f+DcZmDqpmoDRY69oAKHXj1A8UA5eiLPSZgihuwioFll02e1XApSS8FpC6I+NCUxZudaFpLEThVy
        kcYb2euwbPY2jUnt/S3zOqm9yFev+tNzWubONsQxMiKQPbkDc9R5rFX/ms1jfw0fWMdAwqIJeJwz
        NDAwMzFRcNbW1stNYdhQsGyJ/MyNmrlR6/UetNasmpugnGUIUeGRn5sKUsLkLt6dZ9EUVJBybVc+
        /9unQp9lM6BKwjNLMhSCCxKTwQqbTj/wjzhy2jduimSs8dT3ZzneXr8AVXh4Tt7h9SA1u87Mt+mZ
        YLPLOCzxyL19x7nZTxi3AwBSnjnq7aji1YI9u+5WYv1qXzAdly7yOqg=
    headers:
      content-length:
      - '383'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With%20Space.md
  response:
    body:
      string: '{"title":"With Space","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/With%20Space.md","sub_url":"With%20Space.md","last_commit":{"sha":"ca6d19a1222342970d3ceadc81c7da2a9635f2cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Push"},"content_base64":"c3BhY2U=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/%C3%9Cn%C3%AF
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cca6d19a1222342970d3ceadc81c7da2a9635f2cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dca6d19a1222342970d3ceadc81c7da2a9635f2cd refs/heads/main\n0000"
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
    body: '004bwant ca6d19a1222342970d3ceadc81c7da2a9635f2cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2E2ZDE5YTEyMjIzNDI5NzBkM2NlYWRjODFjN2RhMmE5NjM1ZjJjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CpJtsNwtS9ODdL2yTDS20ttQUfL4V
        f+DcZmDqpmoDRY69oAKHXj1A8UA5eiLPSZgihuwioFll02e1XApSS8FpC6I+NCUxZudaFpLEThVy
        kcYb2euwbPY2jUnt/S3zOqm9yFev+tNzWubONsQxMiKQPbkDc9R5rFX/ms1jfw0fWMdAwqIJeJwz
        NDAwMzFRcNbW1stNYdhQsGyJ/MyNmrlR6/UetNasmpugnGUIUeGRn5sKUsLkLt6dZ9EUVJBybVc+
        /9unQp9lM6BKwjNLMhSCCxKTwQqbTj/wjzhy2jduimSs8dT3ZzneXr8AVXh4Tt7h9SA1u87Mt+mZ
        YLPLOCzxyL19x7nZTxi3AwBSnjnq7aji1YI9u+5WYv1qXzAdly7yOqg=
    headers:
      content-length:
      - '383'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/%C3%9Cn%C3%AF.md
  response:
    body:
      string: "{\"title\":\"\xDCn\xEF\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/%C3%9Cn%C3%AF.md\",\"sub_url\":\"%C3%9Cn%C3%AF.md\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"},\"content_base64\":\"YWNjZW50cw==\",\"commit_count\":1,\"sidebar\":\"\",\"footer\":\"\"}\n"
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43895/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43895/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:11:57Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t006c677-1","full_name":"alice/t006c677-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/languages","html_url":"http://127.0.0.1:43895/alice/t006c677-1","url":"http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1","link":"","ssh_url":"root@localhost:alice/t006c677-1.git","clone_url":"http://127.0.0.1:43895/alice/t006c677-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:12:07Z","updated_at":"2027-01-02T13:12:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With-Space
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cca6d19a1222342970d3ceadc81c7da2a9635f2cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dca6d19a1222342970d3ceadc81c7da2a9635f2cd refs/heads/main\n0000"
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
    body: '004bwant ca6d19a1222342970d3ceadc81c7da2a9635f2cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2E2ZDE5YTEyMjIzNDI5NzBkM2NlYWRjODFjN2RhMmE5NjM1ZjJjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CpJtsNwtS9ODdL2yTDS20ttQUfL4V
        f+DcZmDqpmoDRY69oAKHXj1A8UA5eiLPSZgihuwioFll02e1XApSS8FpC6I+NCUxZudaFpLEThVy
        kcYb2euwbPY2jUnt/S3zOqm9yFev+tNzWubONsQxMiKQPbkDc9R5rFX/ms1jfw0fWMdAwqIJeJwz
        NDAwMzFRcNbW1stNYdhQsGyJ/MyNmrlR6/UetNasmpugnGUIUeGRn5sKUsLkLt6dZ9EUVJBybVc+
        /9unQp9lM6BKwjNLMhSCCxKTwQqbTj/wjzhy2jduimSs8dT3ZzneXr8AVXh4Tt7h9SA1u87Mt+mZ
        YLPLOCzxyL19x7nZTxi3AwBSnjnq7aji1YI9u+5WYv1qXzAdly7yOqg=
    headers:
      content-length:
      - '383'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With%20Space.md
  response:
    body:
      string: '{"title":"With Space","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/With%20Space.md","sub_url":"With%20Space.md","last_commit":{"sha":"ca6d19a1222342970d3ceadc81c7da2a9635f2cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Push"},"content_base64":"c3BhY2U=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '463'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With-Space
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cca6d19a1222342970d3ceadc81c7da2a9635f2cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dca6d19a1222342970d3ceadc81c7da2a9635f2cd refs/heads/main\n0000"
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
    body: '004bwant ca6d19a1222342970d3ceadc81c7da2a9635f2cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2E2ZDE5YTEyMjIzNDI5NzBkM2NlYWRjODFjN2RhMmE5NjM1ZjJjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CpJtsNwtS9ODdL2yTDS20ttQUfL4V
        f+DcZmDqpmoDRY69oAKHXj1A8UA5eiLPSZgihuwioFll02e1XApSS8FpC6I+NCUxZudaFpLEThVy
        kcYb2euwbPY2jUnt/S3zOqm9yFev+tNzWubONsQxMiKQPbkDc9R5rFX/ms1jfw0fWMdAwqIJeJwz
        NDAwMzFRcNbW1stNYdhQsGyJ/MyNmrlR6/UetNasmpugnGUIUeGRn5sKUsLkLt6dZ9EUVJBybVc+
        /9unQp9lM6BKwjNLMhSCCxKTwQqbTj/wjzhy2jduimSs8dT3ZzneXr8AVXh4Tt7h9SA1u87Mt+mZ
        YLPLOCzxyL19x7nZTxi3AwBSnjnq7aji1YI9u+5WYv1qXzAdly7yOqg=
    headers:
      content-length:
      - '383'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With%20Space.md
  response:
    body:
      string: '{"title":"With Space","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/With%20Space.md","sub_url":"With%20Space.md","last_commit":{"sha":"ca6d19a1222342970d3ceadc81c7da2a9635f2cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Push"},"content_base64":"c3BhY2U=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '463'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"ZWRpdGVk","message":"Update With Space","title":"With
      Space"}'
    headers:
      content-length:
      - '80'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With%20Space.md
  response:
    body:
      string: '{"title":"With Space","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/With-Space","sub_url":"With-Space","last_commit":{"sha":"5e1afcd106e0de8f7991ebf643225779b98c96f9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"message":"Update
        With Space\n"},"content_base64":"ZWRpdGVk","commit_count":1,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/With-Space
  response:
    body:
      string: '{"title":"With Space","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/With-Space","sub_url":"With-Space","last_commit":{"sha":"5e1afcd106e0de8f7991ebf643225779b98c96f9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"message":"Update
        With Space\n"},"content_base64":"ZWRpdGVk","commit_count":1,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/C--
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c5e1afcd106e0de8f7991ebf643225779b98c96f9
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003d5e1afcd106e0de8f7991ebf643225779b98c96f9 refs/heads/main\n0000"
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
    body: '004bwant 5e1afcd106e0de8f7991ebf643225779b98c96f9 ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgNWUxYWZjZDEwNmUwZGU4Zjc5OTFlYmY2NDMyMjU3NzliOThjOTZmOTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApgOeJydi00KwjAQRvc5xewFaSb/IKILTyDiejqZ0IK1oUTw+Ea8
        gd/ig/fgtU0ExLvikhk0C+E4SgiGUw5Co0ZfsNjUL1qrKm3ybMDks06kEdFYTGHIppeZo+aQCSl5
        4wpyVvRq07rB+TGzwOVNS30IHOiLJ/nhntflCDqkGJNzGGE39Klul7k1+StWt5qpCdznNsG1Eov6
        ABaRRrCiCXicMzQwMDMxUXDW1tbLTWHYULBsifzMjZq5Uev1HrTWrJqboJxlCFHhkZ+bClLC5C7e
        nWfRFFSQcm1XPv/bp0KfZTOgSsIzSzJ0gwsSk8EK723co5Nwh+9t3O06p3MrfWo22DAEQBUenpN3
        eD1Iza4z8216JtjsMg5LPHJv33Fu9hPG7QAzYTjhcmaHJb+MTlPNpn3rPxhZAzeGi4w=
    headers:
      content-length:
      - '392'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/C%2B%2B.md
  response:
    body:
      string: '{"title":"C  ","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/C%2B%2B.md","sub_url":"C%2B%2B.md","last_commit":{"sha":"ca6d19a1222342970d3ceadc81c7da2a9635f2cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:07Z"},"message":"Push"},"content_base64":"cGx1cw==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '446'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: "[{\"title\":\"C  \",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/C--\",\"sub_url\":\"C--\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"}},{\"title\":\"Home\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/Home\",\"sub_url\":\"Home\",\"last_commit\":{\"sha\":\"9ff576740e62ae341fc95d0069a7ac90ee2dfa13\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Create
        Home\\n\"}},{\"title\":\"With Space\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/With-Space\",\"sub_url\":\"With-Space\",\"last_commit\":{\"sha\":\"5e1afcd106e0de8f7991ebf643225779b98c96f9\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:08Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:08Z\"},\"message\":\"Update
        With Space\\n\"}},{\"title\":\"\xDCn\xEF\",\"html_url\":\"http://127.0.0.1:43895/alice/t006c677-1/wiki/%C3%9Cn%C3%AF\",\"sub_url\":\"%C3%9Cn%C3%AF\",\"last_commit\":{\"sha\":\"ca6d19a1222342970d3ceadc81c7da2a9635f2cd\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"commiter\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-02T13:12:07Z\"},\"message\":\"Push\"}}]\n"
    headers:
      content-length:
      - '1520'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/pages?page=1&limit=21
  response:
    body:
      string: '{"message":"","url":"http://127.0.0.1:43895/api/swagger"}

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cc7993ed2b6d76db8290b9de5fc56f4ec077192bb
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dc7993ed2b6d76db8290b9de5fc56f4ec077192bb refs/heads/main\n0000"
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
    body: '004bwant c7993ed2b6d76db8290b9de5fc56f4ec077192bb ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgYzc5OTNlZDJiNmQ3NmRiODI5MGI5ZGU1ZmM1NmY0ZWMwNzcxOTJiYjAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CbJLuZhdE9ODdLyTphhasLTUFn2/F
        Hzi3GZi2qloMnTKVSjmwZ0q+lgzVgQBiYM2hUALU3ixp1WezqC7V0jsghV65RhGnuVIXvMcYJQsX
        oSombW2YV3t9jEXt7Z2m5aH2lL560Z8eyzydrYvCLIie7QF2zF6nsTX9azb37TV8APAbQYCkC3ic
        MzQwMDMxUTA1UNXLTWE46/hVx4dLRUVWRKL0+70fv/2PnU0yhKhw1tYGqdhQsGyJ/MyNmrlR6/Ue
        tNasmpugnAVV4ZGfmwpSwuQu3p1n0RRUkHJtVz7/26dCn2UzoErCM0sydIMLEpPBCu9t3KOTcIfv
        bdztOqdzK31qNtgwBEAVHp6Td3g9SM2uM/NteibY7DIOSzxyb99xbvYTxu0A8ChFUGzlzJS+5EPZ
        7odzgN6Y5JzY8OH2
    headers:
      content-length:
      - '411'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/50%25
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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cc7993ed2b6d76db8290b9de5fc56f4ec077192bb
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dc7993ed2b6d76db8290b9de5fc56f4ec077192bb refs/heads/main\n0000"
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
    body: '004bwant c7993ed2b6d76db8290b9de5fc56f4ec077192bb ofs-delta shallow filter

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
    uri: http://127.0.0.1:43895/alice/t006c677-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgYzc5OTNlZDJiNmQ3NmRiODI5MGI5ZGU1ZmM1NmY0ZWMwNzcxOTJiYjAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApoNeJydi0EKwjAQAO95Re6CbJLuZhdE9ODdLyTphhasLTUFn2/F
        Hzi3GZi2qloMnTKVSjmwZ0q+lgzVgQBiYM2hUALU3ixp1WezqC7V0jsghV65RhGnuVIXvMcYJQsX
        oSombW2YV3t9jEXt7Z2m5aH2lL560Z8eyzydrYvCLIie7QF2zF6nsTX9azb37TV8APAbQYCkC3ic
        MzQwMDMxUTA1UNXLTWE46/hVx4dLRUVWRKL0+70fv/2PnU0yhKhw1tYGqdhQsGyJ/MyNmrlR6/Ue
        tNasmpugnAVV4ZGfmwpSwuQu3p1n0RRUkHJtVz7/26dCn2UzoErCM0sydIMLEpPBCu9t3KOTcIfv
        bdztOqdzK31qNtgwBEAVHp6Td3g9SM2uM/NteibY7DIOSzxyb99xbvYTxu0A8ChFUGzlzJS+5EPZ
        7odzgN6Y5JzY8OH2
    headers:
      content-length:
      - '411'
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
    uri: http://127.0.0.1:43895/api/v1/repos/alice/t006c677-1/wiki/page/50%25.md
  response:
    body:
      string: '{"title":"50%","html_url":"http://127.0.0.1:43895/alice/t006c677-1/wiki/50%25.md","sub_url":"50%25.md","last_commit":{"sha":"c7993ed2b6d76db8290b9de5fc56f4ec077192bb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:12:08Z"},"message":"Push"},"content_base64":"aGFsZg==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '442'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
