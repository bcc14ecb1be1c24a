interactions:
- request:
    body: '{"name":"t41b5a20-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:33491/api/v1/user/repos
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/info/refs?service=git-upload-pack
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/pages?page=1&limit=3
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:33491/api/swagger"}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/page/Home
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:33491/api/swagger"}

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
    body: '{"content_base64":"V2VsY29tZQ==","message":"Create Home","title":"Home"}'
    headers:
      content-length:
      - '72'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"cbc3d3e5c1c1412e6f3afda922ee024dcac830cd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:02Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:02Z"},"message":"Create
        Home\n"},"content_base64":"V2VsY29tZQ==","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '448'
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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/page/On-call+guide.-
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:33491/api/swagger"}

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014ccbc3d3e5c1c1412e6f3afda922ee024dcac830cd
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dcbc3d3e5c1c1412e6f3afda922ee024dcac830cd refs/heads/main\n0000"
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
    body: '004bwant cbc3d3e5c1c1412e6f3afda922ee024dcac830cd ofs-delta shallow filter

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgY2JjM2QzZTVjMWMxNDEyZTZmM2FmZGE5MjJlZTAyNGRjYWM4MzBjZDAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAAApILeJydy1EKQiEQheF3VzHvQaiJzkBEEUHbmOxIF64YYtDyM9pB
        5+078I8OEJekXmKO3onbseOIaWcTZxvK3caCm0qwRl/j0Tqd1iWDLm+tzxW01y+P+HGbWz2QS8Is
        MbCnjZ0z863LGPgrNucOHaBrqzAfxB01maMCeJwzNDAwMzFR8MjPTdXLTWFg/PyBJ9l8X8Jelien
        rMuqBN/cPfQAAM/PDpZWWLdlUhJp1mzccIMZPC7IZ3mAhg==
    headers:
      content-length:
      - '262'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"IyBQYWdpbmcKUm90YXRlIHRoZSBWYXVsdCB0b2tlbi4K","message":"Create
      On-call guide","title":"On-call guide"}'
    headers:
      content-length:
      - '122'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/new
  response:
    body:
      string: '{"title":"On-call guide","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1/wiki/On-call+guide.-","sub_url":"On-call+guide.-","last_commit":{"sha":"da8fb4b1f381f0422a59b30691230e0224120715","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:03Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:03Z"},"message":"Create
        On-call guide\n"},"content_base64":"IyBQYWdpbmcKUm90YXRlIHRoZSBWYXVsdCB0b2tlbi4K","commit_count":1,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cda8fb4b1f381f0422a59b30691230e0224120715
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dda8fb4b1f381f0422a59b30691230e0224120715 refs/heads/main\n0000"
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
    body: '004bwant da8fb4b1f381f0422a59b30691230e0224120715 ofs-delta shallow filter

      000ddeepen 1

      001ffilter blob:limit=10485761

      00000009done

      '
    headers:
      content-length:
      - '132'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgZGE4ZmI0YjFmMzgxZjA0MjJhNTliMzA2OTEyMzBlMDIyNDEyMDcxNTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAABJsOeJydi0sKwkAQBfdzit6LMv9MQEQR156h0/PUQH4ME/D4RryB
        tauCqgWg0CE0TrgFXOwgbIzE6K2JjQ9Rp2BsStZqtXDBVEk6cdkhiBHjjUV8OH5kbq0FtPVZWJLT
        khWv9TUXugy9gG5vHpcBdOSvnvHTg8zjiUzTptRGnxzt9Iba6tjXir9mdS3gCrpPe+FhoOfaZ6gP
        e6JHM6EFeJwzNDAwMzFR8MjPTdXLTWFg/PyBJ9l8X8JelienrMuqBN/cPfTAEKLEP083OTEnRyG9
        NDMlVU8XpDqhStSm1ZK5Vimnofxz1orbjOnGawCtxB4IN3icC0/NSc7PTQUACvoCzbECeJxTVghI
        TM/MS+cKyi9JLElVKMlIVQhLLM0pUSjJz07N0+MCALqFCxmJlQxNzMGItHHB4hTumNXaQkm0Bw==
    headers:
      content-length:
      - '397'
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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/page/On-call+guide.-
  response:
    body:
      string: '{"title":"On-call guide","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1/wiki/On-call+guide.-","sub_url":"On-call+guide.-","last_commit":{"sha":"da8fb4b1f381f0422a59b30691230e0224120715","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:03Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:28:03Z"},"message":"Create
        On-call guide\n"},"content_base64":"IyBQYWdpbmcKUm90YXRlIHRoZSBWYXVsdCB0b2tlbi4K","commit_count":1,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014cda8fb4b1f381f0422a59b30691230e0224120715
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003dda8fb4b1f381f0422a59b30691230e0224120715 refs/heads/main\n0000"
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
    body: '004bwant da8fb4b1f381f0422a59b30691230e0224120715 ofs-delta shallow filter

      000ddeepen 1

      001ffilter blob:limit=10485761

      00000009done

      '
    headers:
      content-length:
      - '132'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAzNHNoYWxsb3cgZGE4ZmI0YjFmMzgxZjA0MjJhNTliMzA2OTEyMzBlMDIyNDEyMDcxNTAwMDAw
        MDA4TkFLClBBQ0sAAAACAAAABJsOeJydi0sKwkAQBfdzit6LMv9MQEQR156h0/PUQH4ME/D4RryB
        tauCqgWg0CE0TrgFXOwgbIzE6K2JjQ9Rp2BsStZqtXDBVEk6cdkhiBHjjUV8OH5kbq0FtPVZWJLT
        khWv9TUXugy9gG5vHpcBdOSvnvHTg8zjiUzTptRGnxzt9Iba6tjXir9mdS3gCrpPe+FhoOfaZ6gP
        e6JHM6EFeJwzNDAwMzFR8MjPTdXLTWFg/PyBJ9l8X8JelienrMuqBN/cPfTAEKLEP083OTEnRyG9
        NDMlVU8XpDqhStSm1ZK5Vimnofxz1orbjOnGawCtxB4IN3icC0/NSc7PTQUACvoCzbECeJxTVghI
        TM/MS+cKyi9JLElVKMlIVQhLLM0pUSjJz07N0+MCALqFCxmJlQxNzMGItHHB4hTumNXaQkm0Bw==
    headers:
      content-length:
      - '397'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"has_wiki":false}'
    headers:
      content-length:
      - '18'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":false,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":false,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:33491/alice/t41b5a20-1.wiki.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/wiki/pages?page=1&limit=3
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:33491/api/swagger"}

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
    uri: http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1
  response:
    body:
      string: '{"id":26,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:33491/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:33491/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:27:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t41b5a20-1","full_name":"alice/t41b5a20-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1/languages","html_url":"http://127.0.0.1:33491/alice/t41b5a20-1","url":"http://127.0.0.1:33491/api/v1/repos/alice/t41b5a20-1","link":"","ssh_url":"root@localhost:alice/t41b5a20-1.git","clone_url":"http://127.0.0.1:33491/alice/t41b5a20-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:28:02Z","updated_at":"2027-01-02T13:28:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":false,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
