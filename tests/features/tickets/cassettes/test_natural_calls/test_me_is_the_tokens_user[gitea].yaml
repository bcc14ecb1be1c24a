interactions:
- request:
    body: '{"name":"t95ff8b8-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42385/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t95ff8b8-1","full_name":"alice/t95ff8b8-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/languages","html_url":"http://127.0.0.1:42385/alice/t95ff8b8-1","url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1","link":"","ssh_url":"root@localhost:alice/t95ff8b8-1.git","clone_url":"http://127.0.0.1:42385/alice/t95ff8b8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:53:50Z","updated_at":"2027-01-04T19:53:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"814f4a422927b82f5f8a43f8fab6d3839e3983f2","last_commit_sha":"a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff","last_committer_date":"2027-01-04T19:53:50Z","last_author_date":"2027-01-04T19:53:50Z","type":"file","size":8,"encoding":"base64","content":"b25lCnR3bwo=","target":null,"url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:42385/alice/t95ff8b8-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","download_url":"http://127.0.0.1:42385/alice/t95ff8b8-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/contents/a.txt?ref=main","git":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/git/blobs/814f4a422927b82f5f8a43f8fab6d3839e3983f2","html":"http://127.0.0.1:42385/alice/t95ff8b8-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/git/commits/a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff","sha":"a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42385/alice/t95ff8b8-1/commit/a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:53:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:53:50Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/git/trees/6218aaa5fc1a58f5b32cbee55bc0cb0954022787","sha":"6218aaa5fc1a58f5b32cbee55bc0cb0954022787","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42385/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/api/v1/users/search?uid=2&page=1&limit=50
  response:
    body:
      string: '{"data":[{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"ok":true}

        '
    headers:
      content-length:
      - '563'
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
    uri: http://127.0.0.1:42385/api/v1/user
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/alice/t95ff8b8-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:42385/alice/t95ff8b8-1.git/git-upload-pack
  response:
    body:
      string: '0050a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42385/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/api/v1/repos/alice/t95ff8b8-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42385/api/swagger"}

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

      0032want a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '133'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42385/alice/t95ff8b8-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwOWYBUEFDSwAAAAIAAAABlQt4nJ2MQQrCMBBF9znF7AWZpB2TgIguXHiM
        yTDFQGJLGcHjW+kNfLv34H9bVeEUfGJmmsQzpYnKEKSoEhVBKZhpxBBiio7f9pxXuLUqCvcP96Up
        nPmnV931KHO/gI85Yw7jgHDADbfVXs30r7F7vKpVbrC/uC/X5jeTa160Mg2YMxF97ibo/Vx+tb47
        rDAwMDYBAzAwMDA=
    headers:
      content-length:
      - '182'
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
    uri: http://127.0.0.1:42385/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/alice/t95ff8b8-1.git/git-upload-pack
  response:
    body:
      string: '0050a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42385/api/v1/users/alice
  response:
    body:
      string: '{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42385/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42385/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}

        '
    headers:
      content-length:
      - '542'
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
    uri: http://127.0.0.1:42385/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:42385/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:42385/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '528'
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
    uri: http://127.0.0.1:42385/alice/t95ff8b8-1.git/git-upload-pack
  response:
    body:
      string: '0050a32a8fe53a5c96b9e11ba7b484ba9e853e0f58ff HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42385/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:42385/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:42385/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:53:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '528'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
