interactions:
- request:
    body: '{"name":"tb768827-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb768827-1","full_name":"alice/tb768827-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/languages","html_url":"http://127.0.0.1:40153/alice/tb768827-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1","link":"","ssh_url":"root@localhost:alice/tb768827-1.git","clone_url":"http://127.0.0.1:40153/alice/tb768827-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:42Z","updated_at":"2027-01-04T21:08:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"b25lCnR3bwo="}],"branch":"main"}'
    headers:
      content-length:
      - '117'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"814f4a422927b82f5f8a43f8fab6d3839e3983f2","last_commit_sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","last_committer_date":"2027-01-04T21:08:42Z","last_author_date":"2027-01-04T21:08:42Z","type":"file","size":8,"encoding":"base64","content":"b25lCnR3bwo=","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:40153/alice/tb768827-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","download_url":"http://127.0.0.1:40153/alice/tb768827-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents/a.txt?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","html":"http://127.0.0.1:40153/alice/tb768827-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/801774c1c2523bfdcec921b2153e8ea479f2bb41","sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/tb768827-1/commit/801774c1c2523bfdcec921b2153e8ea479f2bb41","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:42Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:42Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/trees/6218aaa5fc1a58f5b32cbee55bc0cb0954022787","sha":"6218aaa5fc1a58f5b32cbee55bc0cb0954022787","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1838'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"Zml4ZWQK"}],"branch":"main","new_branch":"fix/it"}'
    headers:
      content-length:
      - '127'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"eaaa2f850255dbabab16074c24aaa935b9804f3d","last_commit_sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","last_committer_date":"2027-01-04T21:08:43Z","last_author_date":"2027-01-04T21:08:43Z","type":"file","size":6,"encoding":"base64","content":"Zml4ZWQK","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents/a.txt?ref=fix%2Fit","html_url":"http://127.0.0.1:40153/alice/tb768827-1/src/branch/fix/it/a.txt","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/blobs/eaaa2f850255dbabab16074c24aaa935b9804f3d","download_url":"http://127.0.0.1:40153/alice/tb768827-1/raw/branch/fix/it/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/contents/a.txt?ref=fix%2Fit","git":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/blobs/eaaa2f850255dbabab16074c24aaa935b9804f3d","html":"http://127.0.0.1:40153/alice/tb768827-1/src/branch/fix/it/a.txt"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/801774c1c2523bfdcec921b2153e8ea479f2bb41","sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/trees/0cda1e4bc3e7a06c6f88fc2fcb3a0c1e80ad9d82","sha":"0cda1e4bc3e7a06c6f88fc2fcb3a0c1e80ad9d82","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2037'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z","html_url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/trees/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/801774c1c2523bfdcec921b2153e8ea479f2bb41","sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/raw/a.txt?ref=1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8
  response:
    body:
      string: 'fixed

        '
    headers:
      content-disposition:
      - inline; filename="a.txt"; filename*=UTF-8''a.txt
      content-length:
      - '6'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"eaaa2f850255dbabab16074c24aaa935b9804f3d"'
      x-gitea-object-type:
      - file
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
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/info/refs?service=git-upload-pack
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

      001eref-prefix refs/heads/fix

      0000'
    headers:
      content-length:
      - '99'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: '0050801774c1c2523bfdcec921b2153e8ea479f2bb41 HEAD symref-target:refs/heads/main

        003f1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8 refs/heads/fix/it

        0000'
    headers:
      content-length:
      - '147'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/refs%2Fheads%2Ffix?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: refs/heads/fix","url":"http://127.0.0.1:40153/api/swagger"}

        '
    headers:
      content-length:
      - '108'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      0021ref-prefix refs/heads/fix/it

      0000'
    headers:
      content-length:
      - '102'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: '0050801774c1c2523bfdcec921b2153e8ea479f2bb41 HEAD symref-target:refs/heads/main

        003f1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8 refs/heads/fix/it

        0000'
    headers:
      content-length:
      - '147'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxY2Q2YzdiOGZkNGI0NjY3NDg1ZDQ3ZDY1YzNh
        MDNlMTU4ZTJhZWI4MDAwMTAwMGRwYWNrZmlsZQowMGYzAVBBQ0sAAAACAAAAA50NeJydi1sKwjAQ
        AP9zivwLsrtJmwREFPEgm83GFuyDEsHjW/EGzt8MTNtULUhhVJ/FaWDopa8xVqEq2TEIagQuqUQy
        K286NxsBQ/CCQh25XIuoJMJM2DmNyj6kSjl7NPxqw7LZ63MUtfc3T+tT7Ym/etGfHmWZzhZDSpD6
        RM4eYMfsdRpb079mcxt4fqj5AGW6QwehAnicMzQwMDMxUUjUK6koYXi1Sr+VKfT26tVi7D4qq1aa
        7mzwtwUAtjsL6TZ4nEvLrEhN4QIACFgCG1JEErwXICUn7IusIuR5xBKjB38wMDA2AVcwMDAw
    headers:
      content-length:
      - '339'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb768827-1","full_name":"alice/tb768827-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/languages","html_url":"http://127.0.0.1:40153/alice/tb768827-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1","link":"","ssh_url":"root@localhost:alice/tb768827-1.git","clone_url":"http://127.0.0.1:40153/alice/tb768827-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:42Z","updated_at":"2027-01-04T21:08:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/branches/fix
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/branches/fix/it
  response:
    body:
      string: '{"name":"fix/it","commit":{"id":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","message":"Change\n","url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:08:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"new_branch_name":"copy","old_ref_name":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8"}'
    headers:
      content-length:
      - '84'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/branches
  response:
    body:
      string: '{"name":"copy","commit":{"id":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","message":"Change\n","url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:08:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb768827-1","full_name":"alice/tb768827-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/languages","html_url":"http://127.0.0.1:40153/alice/tb768827-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1","link":"","ssh_url":"root@localhost:alice/tb768827-1.git","clone_url":"http://127.0.0.1:40153/alice/tb768827-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:42Z","updated_at":"2027-01-04T21:08:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z","html_url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/trees/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/801774c1c2523bfdcec921b2153e8ea479f2bb41","sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1","target":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8"}'
    headers:
      content-length:
      - '69'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/tags
  response:
    body:
      string: '{"name":"v1","message":"Change","id":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z"},"zipball_url":"http://127.0.0.1:40153/alice/tb768827-1/archive/v1.zip","tarball_url":"http://127.0.0.1:40153/alice/tb768827-1/archive/v1.tar.gz"}

        '
    headers:
      content-length:
      - '433'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/tags
  response:
    body:
      string: '[{"name":"v1","message":"Change","id":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z"},"zipball_url":"http://127.0.0.1:40153/alice/tb768827-1/archive/v1.zip","tarball_url":"http://127.0.0.1:40153/alice/tb768827-1/archive/v1.tar.gz"}]

        '
    headers:
      content-length:
      - '435'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      001fref-prefix refs/heads/copy

      001eref-prefix refs/tags/copy

      0000'
    headers:
      content-length:
      - '191'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: '0050801774c1c2523bfdcec921b2153e8ea479f2bb41 HEAD symref-target:refs/heads/main

        003d1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8 refs/heads/copy

        003d801774c1c2523bfdcec921b2153e8ea479f2bb41 refs/heads/main

        0000'
    headers:
      content-length:
      - '206'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8

      0032want 801774c1c2523bfdcec921b2153e8ea479f2bb41

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '183'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzMBUEFDSwAAAAIAAAACnQ14nJ2LWwrCMBAA/3OK/Auyu0mbBEQU8SCb
        zcYW7IMSweNb8QbO3wxM21QtSGFUn8VpYOilrzFWoSrZMQhqBC6pRDIrbzo3GwFD8IJCHblci6gk
        wkzYOY3KPqRKOXs0/GrDstnrcxS19zdP61Ptib960Z8eZZnOFkNKkPpEzh5gx+x1GlvTv2ZzG3h+
        qPkAZbpDB5ULeJydjEEKwjAQRfc5xewFSaZOkwERXbjwGJNhioHESonQ41vpDXy79+D/vpjBiCGJ
        CE0ahNJEeUDNZkRZvWbPdPKIMUUnn/6cF7jVogb3Vdq7Gpzlp1fb9ahzu0CIzJ5HRoSD33BbbaV3
        +2vsHq/Si1TYX9wX3FI3p5J0N5YUiCpeWDg7HnbKN4KMusAwMDA2AZwwMDAw
    headers:
      content-length:
      - '330'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

        '
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40153/api/swagger"}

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 801774c1c2523bfdcec921b2153e8ea479f2bb41

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '149'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MDE3NzRjMWMyNTIzYmZkY2VjOTIxYjIxNTNl
        OGVhNDc5ZjJiYjQxMDAwMTAwMGRwYWNrZmlsZQowMGNiAVBBQ0sAAAACAAAAApULeJydjEEKwjAQ
        Rfc5xewFSaZOkwERXbjwGJNhioHESonQ41vpDXy79+D/vpjBiCGJCE0ahNJEeUDNZkRZvWbPdPKI
        MUUnn/6cF7jVogb3Vdq7Gpzlp1fb9ahzu0CIzJ5HRoSD33BbbaV3+2vsHq/Si1TYX9wX3FI3p6EC
        eJwzNDAwMzFRSNQrqShhaPT3ctJU36Ef3+X849e2y83zLJs/AQCvcw1I56IbGXCuiOW+ReYYLyxQ
        LGpgwTAwMDYBczAwMDA=
    headers:
      content-length:
      - '299'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 801774c1c2523bfdcec921b2153e8ea479f2bb41

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MDE3NzRjMWMyNTIzYmZkY2VjOTIxYjIxNTNl
        OGVhNDc5ZjJiYjQxMDAwMTAwMGRwYWNrZmlsZQowMGRjAVBBQ0sAAAACAAAAA5ULeJydjEEKwjAQ
        Rfc5xewFSaZOkwERXbjwGJNhioHESonQ41vpDXy79+D/vpjBiCGJCE0ahNJEeUDNZkRZvWbPdPKI
        MUUnn/6cF7jVogb3Vdq7Gpzlp1fb9ahzu0CIzJ5HRoSD33BbbaV3+2vsHq/Si1TYX9wX3FI3p6EC
        eJwzNDAwMzFRSNQrqShhaPT3ctJU36Ef3+X849e2y83zLJs/AQCvcw1IOHicy89L5Sopz+cCAA0v
        ArH4csBVpTJnloBuECbdL+tIabp5MDAwNgF4MDAwMA==
    headers:
      content-length:
      - '316'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/tags/copy
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: copy","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/branches/copy
  response:
    body:
      string: '{"name":"copy","commit":{"id":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","message":"Change\n","url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:08:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/commits?sha=copy&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z","html_url":"http://127.0.0.1:40153/alice/tb768827-1/commit/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/trees/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","sha":"1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8","created":"2027-01-04T21:08:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/801774c1c2523bfdcec921b2153e8ea479f2bb41","sha":"801774c1c2523bfdcec921b2153e8ea479f2bb41","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":3,"additions":1,"deletions":2}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/commits?files=false&limit=1&page=2&sha=copy&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/commits?files=false&limit=1&page=2&sha=copy&stat=true&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '2'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

        '
    headers:
      content-length:
      - '170'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
    uri: http://127.0.0.1:40153/alice/tb768827-1.git/git-upload-pack
  response:
    body:
      string: '0050801774c1c2523bfdcec921b2153e8ea479f2bb41 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/git/commits/1cd6c7b8fd4b4667485d47d65c3a03e158e2aeb8.diff
  response:
    body:
      string: 'diff --git a/a.txt b/a.txt

        index 814f4a4..eaaa2f8 100644

        --- a/a.txt

        +++ b/a.txt

        @@ -1,2 +1 @@

        -one

        -two

        +fixed

        '
    headers:
      content-length:
      - '112'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/branches/main/a.txt
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb768827-1","full_name":"alice/tb768827-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1/languages","html_url":"http://127.0.0.1:40153/alice/tb768827-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/tb768827-1","link":"","ssh_url":"root@localhost:alice/tb768827-1.git","clone_url":"http://127.0.0.1:40153/alice/tb768827-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:42Z","updated_at":"2027-01-04T21:08:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
