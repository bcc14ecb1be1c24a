interactions:
- request:
    body: '{"name":"t84d85d7-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"Zmlyc3QK"}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"9c59e24b8393179a5d712de4f990178df5734d99","last_commit_sha":"11a19ba65ba6209ad1a565364d422eadd85ad853","last_committer_date":"2027-01-04T18:52:00Z","last_author_date":"2027-01-04T18:52:00Z","type":"file","size":6,"encoding":"base64","content":"Zmlyc3QK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","download_url":"http://127.0.0.1:37043/alice/t84d85d7-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/9c59e24b8393179a5d712de4f990178df5734d99","html":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/11a19ba65ba6209ad1a565364d422eadd85ad853","sha":"11a19ba65ba6209ad1a565364d422eadd85ad853","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/commit/11a19ba65ba6209ad1a565364d422eadd85ad853","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:00Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/trees/8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","sha":"8d02babf56b5b5ebfd24bd36d3cd64c29a0bed73","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1834'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"older","files":[{"operation":"update","path":"a.txt","content":"b2xkZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"b074d105d8760ac30715e37ec0539d9452310bab","last_commit_sha":"51d89c7448d560c02cd77884747917bacd4d7894","last_committer_date":"2027-01-04T18:52:01Z","last_author_date":"2027-01-04T18:52:01Z","type":"file","size":6,"encoding":"base64","content":"b2xkZXIK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","download_url":"http://127.0.0.1:37043/alice/t84d85d7-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/b074d105d8760ac30715e37ec0539d9452310bab","html":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/51d89c7448d560c02cd77884747917bacd4d7894","sha":"51d89c7448d560c02cd77884747917bacd4d7894","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/commit/51d89c7448d560c02cd77884747917bacd4d7894","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:01Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:01Z"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/11a19ba65ba6209ad1a565364d422eadd85ad853","sha":"11a19ba65ba6209ad1a565364d422eadd85ad853","created":"0001-01-01T00:00:00Z"}],"message":"older\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/trees/6174da952bc402769bda81e16d9768eed789ea4c","sha":"6174da952bc402769bda81e16d9768eed789ea4c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2022'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"newer","files":[{"operation":"update","path":"a.txt","content":"bmV3ZXIK"}],"branch":"main"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d58ed19c91e09e9cc931ac08e57009004eebcb52","last_commit_sha":"934eef8714655c2bfbb30ab3137f916d04294351","last_committer_date":"2027-01-04T18:52:03Z","last_author_date":"2027-01-04T18:52:03Z","type":"file","size":6,"encoding":"base64","content":"bmV3ZXIK","target":null,"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","download_url":"http://127.0.0.1:37043/alice/t84d85d7-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/contents/a.txt?ref=main","git":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/blobs/d58ed19c91e09e9cc931ac08e57009004eebcb52","html":"http://127.0.0.1:37043/alice/t84d85d7-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/934eef8714655c2bfbb30ab3137f916d04294351","sha":"934eef8714655c2bfbb30ab3137f916d04294351","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1/commit/934eef8714655c2bfbb30ab3137f916d04294351","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:52:03Z"},"parents":[{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/51d89c7448d560c02cd77884747917bacd4d7894","sha":"51d89c7448d560c02cd77884747917bacd4d7894","created":"0001-01-01T00:00:00Z"}],"message":"newer\n","tree":{"url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/trees/53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","sha":"53bcfb66aebcc9f66c600ab70c8a9e5d46574c16","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2022'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/git-upload-pack
  response:
    body:
      string: '0050934eef8714655c2bfbb30ab3137f916d04294351 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/git-upload-pack
  response:
    body:
      string: '0050934eef8714655c2bfbb30ab3137f916d04294351 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: 'null

        '
    headers:
      content-length:
      - '5'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/git-upload-pack
  response:
    body:
      string: '0050934eef8714655c2bfbb30ab3137f916d04294351 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/commits?sha=nope&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: 'null

        '
    headers:
      content-length:
      - '5'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: 'null

        '
    headers:
      content-length:
      - '5'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/commits?sha=nope&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: 'null

        '
    headers:
      content-length:
      - '5'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/git-upload-pack
  response:
    body:
      string: '0050934eef8714655c2bfbb30ab3137f916d04294351 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/alice/t84d85d7-1.git/git-upload-pack
  response:
    body:
      string: '0050934eef8714655c2bfbb30ab3137f916d04294351 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/branches/nope
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:37043/api/swagger"}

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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/tags/nope
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: nope","url":"http://127.0.0.1:37043/api/swagger"}

        '
    headers:
      content-length:
      - '95'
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
    uri: http://127.0.0.1:37043/api/v1/version
  response:
    body:
      string: '{"version":"1.25.5"}

        '
    headers:
      content-length:
      - '21'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/actions/runs?branch=nope&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/pulls?state=all&sort=recentupdate&head=nope&limit=50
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
    uri: http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37043/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37043/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:50:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t84d85d7-1","full_name":"alice/t84d85d7-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1/languages","html_url":"http://127.0.0.1:37043/alice/t84d85d7-1","url":"http://127.0.0.1:37043/api/v1/repos/alice/t84d85d7-1","link":"","ssh_url":"root@localhost:alice/t84d85d7-1.git","clone_url":"http://127.0.0.1:37043/alice/t84d85d7-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:51:59Z","updated_at":"2027-01-04T18:52:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
