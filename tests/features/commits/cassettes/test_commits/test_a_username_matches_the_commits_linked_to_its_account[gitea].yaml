interactions:
- request:
    body: '{"name":"tc178529-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tc178529-1","full_name":"alice/tc178529-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/languages","html_url":"http://127.0.0.1:42311/alice/tc178529-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1","link":"","ssh_url":"root@localhost:alice/tc178529-1.git","clone_url":"http://127.0.0.1:42311/alice/tc178529-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:24Z","updated_at":"2027-01-04T18:41:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"a98b0f03971dd2cb7ecc691c1167068384b66532","last_committer_date":"2027-01-04T18:41:24Z","last_author_date":"2027-01-04T18:41:24Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents/a?ref=main","html_url":"http://127.0.0.1:42311/alice/tc178529-1/src/branch/main/a","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:42311/alice/tc178529-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents/a?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:42311/alice/tc178529-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/commits/a98b0f03971dd2cb7ecc691c1167068384b66532","sha":"a98b0f03971dd2cb7ecc691c1167068384b66532","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/tc178529-1/commit/a98b0f03971dd2cb7ecc691c1167068384b66532","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:24Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42311/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:42311/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:42311/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    body: '{"content":"Yg==","message":"Work","author":{"name":"R. Smith","email":"bob@example.com"}}'
    headers:
      content-length:
      - '90'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents/b
  response:
    body:
      string: '{"content":{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"ea66bc500cb1838f174104f6dc310e1f5733956b","last_committer_date":"2027-01-04T18:41:27Z","last_author_date":"2027-01-04T18:41:27Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents/b?ref=main","html_url":"http://127.0.0.1:42311/alice/tc178529-1/src/branch/main/b","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:42311/alice/tc178529-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/contents/b?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:42311/alice/tc178529-1/src/branch/main/b"}},"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/commits/ea66bc500cb1838f174104f6dc310e1f5733956b","sha":"ea66bc500cb1838f174104f6dc310e1f5733956b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/tc178529-1/commit/ea66bc500cb1838f174104f6dc310e1f5733956b","author":{"name":"R.
        Smith","email":"bob@example.com","date":"2027-01-04T18:41:27Z"},"committer":{"name":"R.
        Smith","email":"bob@example.com","date":"2027-01-04T18:41:27Z"},"parents":[{"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/commits/a98b0f03971dd2cb7ecc691c1167068384b66532","sha":"a98b0f03971dd2cb7ecc691c1167068384b66532","created":"0001-01-01T00:00:00Z"}],"message":"Work\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/git/trees/c7daaf9ba4c835622864bcf90edbb341b8bee79c","sha":"c7daaf9ba4c835622864bcf90edbb341b8bee79c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1975'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:42311/alice/tc178529-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/tc178529-1.git/git-upload-pack
  response:
    body:
      string: '0050ea66bc500cb1838f174104f6dc310e1f5733956b HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42311/api/v1/users/bob
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:42311/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:42311/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42311/api/v1/repos/alice/tc178529-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42311/api/swagger"}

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

      0032want ea66bc500cb1838f174104f6dc310e1f5733956b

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
    uri: http://127.0.0.1:42311/alice/tc178529-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzABUEFDSwAAAAIAAAACnQx4nJWLSwrCMBBA9zlF9kLJr5kZEPEMunCd
        mUxRtKaECB7fXsG3fLw3uqoVqKUsxCUJxjmHgDmxLOS0MsfkGVkVSMxWur6HLYTsFhcJfK1BGFQk
        kxfvM7iMERPnPMdgymfcW7eXyV7Xx7jbIzc+67es20snaevJeiByiA7BHtyO2e2eDv3vMrfWn+YH
        lwo77JULeJydjEEKAjEMRfc9RfaCZJpaGxDRhQuPkdYMFlpnGCJ4fEfmBr7de/C/LaqQifkQUqBx
        jIqshUR85uCZUiEsMT+G6FmdvO05LXBttSjcPtLnpnCSn150032Z+hmGIzOmhCnADlfcWns107/G
        7v6qVqXB9uK+qRw3ZBeQKJ/b2rI4F21pGNwdawlkfYgwMDA2AVUwMDAw
    headers:
      content-length:
      - '327'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
