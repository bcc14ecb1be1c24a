interactions:
- request:
    body: '{"name":"t5d7f4ef-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/user/repos
  response:
    body:
      string: '{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5d7f4ef-1","full_name":"alice/t5d7f4ef-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/languages","html_url":"http://127.0.0.1:35723/alice/t5d7f4ef-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1","link":"","ssh_url":"root@localhost:alice/t5d7f4ef-1.git","clone_url":"http://127.0.0.1:35723/alice/t5d7f4ef-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:20Z","updated_at":"2027-01-04T18:42:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"c2VjcmV0IG9uZQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '121'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"d0a00c14d16c9820b200bac0bdceae37487aab2b","last_commit_sha":"415233e9224c790104dfbb34bf538a9b2ce0ec22","last_committer_date":"2027-01-04T18:42:20Z","last_author_date":"2027-01-04T18:42:20Z","type":"file","size":10,"encoding":"base64","content":"c2VjcmV0IG9uZQ==","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:35723/alice/t5d7f4ef-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/git/blobs/d0a00c14d16c9820b200bac0bdceae37487aab2b","download_url":"http://127.0.0.1:35723/alice/t5d7f4ef-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/contents/a.txt?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/git/blobs/d0a00c14d16c9820b200bac0bdceae37487aab2b","html":"http://127.0.0.1:35723/alice/t5d7f4ef-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/git/commits/415233e9224c790104dfbb34bf538a9b2ce0ec22","sha":"415233e9224c790104dfbb34bf538a9b2ce0ec22","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t5d7f4ef-1/commit/415233e9224c790104dfbb34bf538a9b2ce0ec22","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/git/trees/c95b9a29d423eb261a614fceec62b91c2a4d5f70","sha":"c95b9a29d423eb261a614fceec62b91c2a4d5f70","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1843'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"permission":"read"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/collaborators/bob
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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
  response:
    body:
      string: '0050415233e9224c790104dfbb34bf538a9b2ce0ec22 HEAD symref-target:refs/heads/main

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 415233e9224c790104dfbb34bf538a9b2ce0ec22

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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA0MTUyMzNlOTIyNGM3OTAxMDRkZmJiMzRiZjUz
        OGE5YjJjZTBlYzIyMDAwMTAwMGRwYWNrZmlsZQowMGRmAVBBQ0sAAAACAAAAA5ULeJydjEEKwjAQ
        Rfc5xewFyYxp2gERXbjwGJPpFAOJLSWCx7fSG/h278H/bTUD5S6xEI+BTpYookQMk5pppMSoJGHs
        pt47ebfnvMKtZDW4f6QuxeAsP73arked6wWwZ/bDgMHDwW+4rdbcmv01do9XblkK7C/uC/LiN9Kh
        AnicMzQwMDMxUUjUK6koYbiwgEfkYs4MhU0Muw7sPbfO3KNqtTYAvD4M+Dp4nCtOTS5KLVHIz0sF
        ABX7A+ll2HVkIXo+sGe+pmPpIx9Z2RtmMDAwNgEnMDAwMA==
    headers:
      content-length:
      - '319'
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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
  response:
    body:
      string: '0050415233e9224c790104dfbb34bf538a9b2ce0ec22 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
  response:
    body:
      string: '0050415233e9224c790104dfbb34bf538a9b2ce0ec22 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/commits/415233e9224c790104dfbb34bf538a9b2ce0ec22/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 14, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
  response:
    body:
      string: '0050415233e9224c790104dfbb34bf538a9b2ce0ec22 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/commits/415233e9224c790104dfbb34bf538a9b2ce0ec22/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 14, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '171'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: DELETE
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t5d7f4ef-1.git/git-upload-pack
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t5d7f4ef-1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:35723/api/swagger"}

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
version: 1
