interactions:
- request:
    body: '{"name":"t6b232c8-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6b232c8-1","full_name":"alice/t6b232c8-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/languages","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1","link":"","ssh_url":"root@localhost:alice/t6b232c8-1.git","clone_url":"http://127.0.0.1:42311/alice/t6b232c8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:02Z","updated_at":"2027-01-04T18:42:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"app/[id].tsx","content":"YQ=="},{"operation":"create","path":":x","content":"Y29sb24="},{"operation":"create","path":"b","content":"Yg=="}],"branch":"main"}'
    headers:
      content-length:
      - '223'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents
  response:
    body:
      string: '{"files":[{"name":"[id].tsx","path":"app/[id].tsx","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","last_committer_date":"2027-01-04T18:42:02Z","last_author_date":"2027-01-04T18:42:02Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/app/%5Bid%5D.tsx?ref=main","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/app/%5Bid%5D.tsx","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:42311/alice/t6b232c8-1/raw/branch/main/app/%5Bid%5D.tsx","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/app/%5Bid%5D.tsx?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/app/%5Bid%5D.tsx"}},{"name":":x","path":":x","sha":"3b408efe4e45d4639d436e1ae194959862b35f56","last_commit_sha":"7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","last_committer_date":"2027-01-04T18:42:02Z","last_author_date":"2027-01-04T18:42:02Z","type":"file","size":5,"encoding":"base64","content":"Y29sb24=","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/:x?ref=main","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/:x","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/3b408efe4e45d4639d436e1ae194959862b35f56","download_url":"http://127.0.0.1:42311/alice/t6b232c8-1/raw/branch/main/:x","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/:x?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/3b408efe4e45d4639d436e1ae194959862b35f56","html":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/:x"}},{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","last_committer_date":"2027-01-04T18:42:02Z","last_author_date":"2027-01-04T18:42:02Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/b?ref=main","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/b","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:42311/alice/t6b232c8-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/b?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/b"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/commits/7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","sha":"7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/commit/7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:02Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/trees/2725a664613c1388a06a050c4b8fe23eb7197c2c","sha":"2725a664613c1388a06a050c4b8fe23eb7197c2c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"app/i.tsx","content":"aQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents
  response:
    body:
      string: '{"files":[{"name":"i.tsx","path":"app/i.tsx","sha":"597a6db294cb721d184d6f12560dfa9e8a67de33","last_commit_sha":"c9690334d933287803331c32c70c4313a0196aea","last_committer_date":"2027-01-04T18:42:03Z","last_author_date":"2027-01-04T18:42:03Z","type":"file","size":1,"encoding":"base64","content":"aQ==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/app/i.tsx?ref=main","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/app/i.tsx","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/597a6db294cb721d184d6f12560dfa9e8a67de33","download_url":"http://127.0.0.1:42311/alice/t6b232c8-1/raw/branch/main/app/i.tsx","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/contents/app/i.tsx?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/blobs/597a6db294cb721d184d6f12560dfa9e8a67de33","html":"http://127.0.0.1:42311/alice/t6b232c8-1/src/branch/main/app/i.tsx"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/commits/c9690334d933287803331c32c70c4313a0196aea","sha":"c9690334d933287803331c32c70c4313a0196aea","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/t6b232c8-1/commit/c9690334d933287803331c32c70c4313a0196aea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:03Z"},"parents":[{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/commits/7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","sha":"7ffce776d4e41c58c8aa1a769efa0ccee3c8865e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/git/trees/98f7abdfd2cbd6082e75cebf33c757fd2365541d","sha":"98f7abdfd2cbd6082e75cebf33c757fd2365541d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2043'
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
    uri: http://127.0.0.1:42311/alice/t6b232c8-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/t6b232c8-1.git/git-upload-pack
  response:
    body:
      string: '0050c9690334d933287803331c32c70c4313a0196aea HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/raw/.mailmap?ref=HEAD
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

      0032want c9690334d933287803331c32c70c4313a0196aea

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '136'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42311/alice/t6b232c8-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNmMBUEFDSwAAAAIAAAAGnQ14nJ2LXQrCMBAG33OKvAuSNE12CyKKeJDt
        5ost2B9KBI9vxRs4bzMwdQNsx4WkzyU32ufkuAFFRV9CUIq055BibH02q2yYq6VSFEQpt2i9RlYW
        8UKpQxGnCgRlThFGXnVYNnt9jgp7f8u0PmFP8tULfnrUZTpbT13nmH0T7MHtmL1OY634aza3QeYH
        zAe2uUOXlQt4nJ2MQQrCMBBF9znF7AVJJm0yARFduPAY02HEQGJLGcHjW+kNfLv34H9bVQEzjpzS
        kEKUEInYJ/ajl2Gih2LUKYeSBcXx257zCtdWReH24b40hRP/9KK7HmXuZwi5FE8UEOHgN9xWezXT
        v8bu/qpWucH+4r5TJjbeqQV4nDM0MDAzMVGwqmCwduj75+d6JXmuc57UwylTZyRtjg8zMQAChcSC
        AoYVy1ZwTWhhfbBMzz/g6l2xybqzxBcZQvQmMSTfuH2FRzlEr4QtcrlYF89j4b7lHgC8WiEopQR4
        nDM0MDAzMVGIzkyJ1SsprmDQS33/aKHr3eXvAi+WCM384fF0f6meIURNJlhBZFXupimni2QlfPOF
        wnh/zetKv2cMALKLG+6pBXicMzQwMDMxUbCqYLB26Pvn53olea5zntTDKVNnJG2ODzMxAAKFxIIC
        hv9/ptru73NYmnVi9iSzwlUbL+1+uMYQojeJIfnG7Ss8yiF6JWyRy8W6eB4L9y33AAA1+yRbpAJ4
        nDM0MDAzMVGIzkyJ1SsprmDQS33/aKHr3eXvAi+WCM384fF0f6keAPSaD+ZZMsusa6NO84c90tta
        XI2Lu0l9MDAwNgEvMDAwMA==
    headers:
      content-length:
      - '643'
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42311/alice/t6b232c8-1.git/git-upload-pack
  response:
    body:
      string: '0050c9690334d933287803331c32c70c4313a0196aea HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/raw/%3Ax?ref=HEAD
  response:
    body:
      string: '{"message":"","url":"http://127.0.0.1:42311/api/swagger"}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t6b232c8-1/raw/b?ref=HEAD
  response:
    body:
      string: b
    headers:
      content-disposition:
      - inline; filename="b"; filename*=UTF-8''b
      content-length:
      - '1'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"63d8dbd40c23542e740659a7168a0ce3138ea748"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
