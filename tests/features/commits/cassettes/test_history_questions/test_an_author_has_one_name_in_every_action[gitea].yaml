interactions:
- request:
    body: '{"name":"t956ecec-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956ecec-1","full_name":"alice/t956ecec-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/languages","html_url":"http://127.0.0.1:36401/alice/t956ecec-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1","link":"","ssh_url":"root@localhost:alice/t956ecec-1.git","clone_url":"http://127.0.0.1:36401/alice/t956ecec-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:47Z","updated_at":"2027-01-04T21:15:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"placeholder","content":""}],"branch":"main"}'
    headers:
      content-length:
      - '111'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"9515d4560c65569bd21c3c3bcbd7de244488328b","last_committer_date":"2027-01-04T21:15:47Z","last_author_date":"2027-01-04T21:15:47Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/t956ecec-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/t956ecec-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9515d4560c65569bd21c3c3bcbd7de244488328b","sha":"9515d4560c65569bd21c3c3bcbd7de244488328b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/9515d4560c65569bd21c3c3bcbd7de244488328b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:47Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:47Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1868'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: 'Ann Author <dev10@example.org> <DEV3@example.org>

        '
    headers:
      content-disposition:
      - inline; filename=".mailmap"; filename*=UTF-8''.mailmap
      content-length:
      - '50'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"da5adc3897093a050be48f9291b96520cf23a648"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/27a6b5b8ff061108aa64cb12f8953112dbe9ef30","sha":"27a6b5b8ff061108aa64cb12f8953112dbe9ef30","created":"2024-01-07T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/27a6b5b8ff061108aa64cb12f8953112dbe9ef30","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/27a6b5b8ff061108aa64cb12f8953112dbe9ef30","author":{"name":"Bob
        Builder","email":"dev11@example.org","date":"2024-01-07T12:00:00Z"},"committer":{"name":"Bob
        Builder","email":"dev11@example.org","date":"2024-01-07T12:00:00Z"},"message":"Drop
        it","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/27a6b5b8ff061108aa64cb12f8953112dbe9ef30","sha":"27a6b5b8ff061108aa64cb12f8953112dbe9ef30","created":"2024-01-07T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/2a1e46a488a70685e1a2e259e316bfb6642aa53f","sha":"2a1e46a488a70685e1a2e259e316bfb6642aa53f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/2a1e46a488a70685e1a2e259e316bfb6642aa53f","sha":"2a1e46a488a70685e1a2e259e316bfb6642aa53f","created":"2024-01-06T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/2a1e46a488a70685e1a2e259e316bfb6642aa53f","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/2a1e46a488a70685e1a2e259e316bfb6642aa53f","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"message":"Move","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/2a1e46a488a70685e1a2e259e316bfb6642aa53f","sha":"2a1e46a488a70685e1a2e259e316bfb6642aa53f","created":"2024-01-06T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","sha":"f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","sha":"f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","created":"2024-01-05T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-05T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-05T12:00:00Z"},"message":"Merge","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","sha":"f7dcbec1ba2b5a25bb5d91a74800e704850c1b94","created":"2024-01-05T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/3f6bbf7d854aa953d29a5cc28f3daa2502feb086","sha":"3f6bbf7d854aa953d29a5cc28f3daa2502feb086","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/706cd288966b67c590edf00388040a6e66313bb2","sha":"706cd288966b67c590edf00388040a6e66313bb2","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/3f6bbf7d854aa953d29a5cc28f3daa2502feb086","sha":"3f6bbf7d854aa953d29a5cc28f3daa2502feb086","created":"2024-01-04T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/3f6bbf7d854aa953d29a5cc28f3daa2502feb086","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/3f6bbf7d854aa953d29a5cc28f3daa2502feb086","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-04T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-04T12:00:00Z"},"message":"Document","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/3f6bbf7d854aa953d29a5cc28f3daa2502feb086","sha":"3f6bbf7d854aa953d29a5cc28f3daa2502feb086","created":"2024-01-04T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/706cd288966b67c590edf00388040a6e66313bb2","sha":"706cd288966b67c590edf00388040a6e66313bb2","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/706cd288966b67c590edf00388040a6e66313bb2","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/706cd288966b67c590edf00388040a6e66313bb2","author":{"name":"Bob
        Builder","email":"dev11@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Bob
        Builder","email":"dev11@example.org","date":"2024-01-03T12:00:00Z"},"message":"Raise
        it","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/706cd288966b67c590edf00388040a6e66313bb2","sha":"706cd288966b67c590edf00388040a6e66313bb2","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","author":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"message":"Add
        a limit","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/9ccd40e8c580d330841ba5fef1e9d30f2403053b","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Start","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '7'
      x-total-count:
      - '7'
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
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: '005027a6b5b8ff061108aa64cb12f8953112dbe9ef30 HEAD symref-target:refs/heads/main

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

      0032want 27a6b5b8ff061108aa64cb12f8953112dbe9ef30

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
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0MmMBUEFDSwAAAAIAAAAHmQ14nJ3LQQrCMBBA0X1Okb0gmUkyTUFEiheZ
        SaZasKaEVDy+PYN//X5vqpZHJ9lndVjII2YBKH4YRZwCS06Fs8SZyWzc9N0tMmggDinx4CjFQ6Fi
        HNUDySxEAZmjnw3v/VmbnarYaV9eRZu9FP0A3PTL6/bSc22Pq4XBBcKUnLMnd2RyXdeld/1jNfdW
        N7v0H9F+QJ2UDXiclctbCsIwEIXh96wi74JM0pkmBRG7ABcxmYwXsE0Jsbh8A67A8/TD4WtV1eKU
        iDmOYwAfBgQRogBpECCh6Jxkfxs0kNm46trsLWRJKi6x79BTSpQnxwEjgAbASNDPCQ2/26NUO6+r
        nX95yro7uOiHl+2lx1LvZ+s6IfQIYA/QZ6Qsy7M1/V+aa9n1C8duPeeVEHiclYtBagMxEATv+wrd
        A6Z3RhpJEEz8gDxiJI3sQHbXCCXk+TGEPMCXog5Vc5g5heZEmVnJkDnmXhne1i5RG/UEQQzcy3LX
        Yft03KWUHlsKXjUHbpQ11Eqpc1OlAOpWkOS/j5DaKKUsUiTWkGGtA5wSPFRMhFcuhRb9mrdjuMu+
        u8ufvjb7XvFmP7rdP+10jOvZrRHeBwHgXh7AUo9t+5jTnj+XdxtX+wWapEulmA14nJWOQQrDIBAA
        777Ce6HsRo0KJTTQj5h1ty3UGMSUPr+BvqBzmsvA9MasPdHiDUUMZP0Abkk+uIBkQrIwcIySwQFZ
        taXGa9cBMi5WKIIXMIPnmEWsILoAIpgsYU4jsEp7f9Sm53XV808vmd8IV/6ksr34XNt90ujBmjGO
        APoEB4pqKc/e+f9S3Srt5Xj8AuqFP+maDXicnctRCgIhEADQf08x/0HMqLsqRMQeoRuoM5bQ5mJu
        dPw6Q+//jS4CIRoz2eQ5caBQ2GByLlsOQlm7ME/s9RzZqC12eQ7wyJRsyQFdQaOdBC7FFqLJYykU
        bSaOM4qK+7i3DktLsOz1wdLhxPImusgnrttDjq3fzkAOrfZGI8IBf1Ru61rHkD+qusb6EqjjC7di
        QI2bDHicjctdCsIwDADg950i74KkS7OmIKJHydJMB+6HUsXjuyP4vX+tukNW0z73LEEDhVRCjizM
        lEc3GcgGYU+WpNu1+togm5WILsaChQglhlF58il4LoRTH5GQaez03Z5bBV1XuBT/0M2/uuwvP2/1
        cYWQMIY8CCKc8NDZtixza/7/6O6lgMJrPt4PNSY6fpUKeJyVy0EKAjEMQNF9T9G9MCRpM0YQcc4w
        J2idVAU7HUoUj6/gCfyrt/nWVb0QFw7MWQ6QQgSiUnJYspBwHDHKSJw1BZeedmvdT+vqpx+Pi74Q
        zvpOdXvo0Pr15HEPEREigN/BN3dptd7N9P/TzZa6fQCqxDAzwT0n20ohqmwyZtb7F2SgPiZFBDAw
        MDYBMDAwMDA=
    headers:
      content-length:
      - '1091'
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

      001fref-prefix refs/heads/work

      001eref-prefix refs/tags/work

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: '005027a6b5b8ff061108aa64cb12f8953112dbe9ef30 HEAD symref-target:refs/heads/main

        003d706cd288966b67c590edf00388040a6e66313bb2 refs/heads/work

        0000'
    headers:
      content-length:
      - '145'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?sha=706cd288966b67c590edf00388040a6e66313bb2~2&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/9ccd40e8c580d330841ba5fef1e9d30f2403053b","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Start","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '918'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '1'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits/706cd288966b67c590edf00388040a6e66313bb2/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 706cd288966b67c590edf00388040a6e66313bb2

      0032want 9ccd40e8c580d330841ba5fef1e9d30f2403053b

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '199'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5Y2NkNDBlOGM1ODBkMzMwODQxYmE1ZmVmMWU5
        ZDMwZjI0MDMwNTNiMDAzNHNoYWxsb3cgNzA2Y2QyODg5NjZiNjdjNTkwZWRmMDAzODgwNDBhNmU2
        NjMxM2JiMjAwMDEwMDBkcGFja2ZpbGUKMDFjZAFQQUNLAAAAAgAAAASaDXicnctRCgIhEADQf08x
        /0HMqLsqRMQeoRuoM5bQ5mJudPw6Q+//jS4CIRoz2eQ5caBQ2GByLlsOQlm7ME/s9RzZqC12eQ7w
        yJRsyQFdQaOdBC7FFqLJYykUbSaOM4qK+7i3DktLsOz1wdLhxPImusgnrttDjq3fzkAOrfZGI8IB
        f1Ru61rHkD+qusb6EqjjC7diQI2VCniclctBCgIxDEDRfU/RvTAkaTNGEHHOMCdonVQFOx1KFI+v
        4An8q7f51lW9EBcOzFkOkEIEolJyWLKQcBwxykicNQWXnnZr3U/r6qcfj4u+EM76TnV76ND69eRx
        DxERIoDfwTd3abXezfT/082Wun0AqsQwM6YEeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr95P+
        SRN3piqcV17mYQhRk1hQoFdQycD+7leXkzrrgwvl/8O2pjSdnpMYqgcAa8obNaYEeJwzNDAwMzFR
        0MtNzMzJTSxguBV1x2I6pxUr95P+SRN3piqcV17mYQhRk1hQoFdQyXDEVL/b7V7M7Y4LZ6ZNbRa7
        7XRXeQYAbIAbl3eWavzx7exyDItS1H4PU56mPIAwMDA2AXcwMDAw
    headers:
      content-length:
      - '609'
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

      0032want 9ccd40e8c580d330841ba5fef1e9d30f2403053b

      0032want 706cd288966b67c590edf00388040a6e66313bb2

      0032have da5adc3897093a050be48f9291b96520cf23a648

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '258'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3MDZjZDI4ODk2NmI2N2M1OTBlZGYwMDM4ODA0
        MGE2ZTY2MzEzYmIyMDAzNHNoYWxsb3cgOWNjZDQwZThjNTgwZDMzMDg0MWJhNWZlZjFlOWQzMGYy
        NDAzMDUzYjAwMDEwMDBkcGFja2ZpbGUKMDIzZQFQQUNLAAAAAgAAAAaaDXicnctRCgIhEADQf08x
        /0HMqLsqRMQeoRuoM5bQ5mJudPw6Q+//jS4CIRoz2eQ5caBQ2GByLlsOQlm7ME/s9RzZqC12eQ7w
        yJRsyQFdQaOdBC7FFqLJYykUbSaOM4qK+7i3DktLsOz1wdLhxPImusgnrttDjq3fzkAOrfZGI8IB
        f1Ru61rHkD+qusb6EqjjC7diQI2VCniclctBCgIxDEDRfU/RvTAkaTNGEHHOMCdonVQFOx1KFI+v
        4An8q7f51lW9EBcOzFkOkEIEolJyWLKQcBwxykicNQWXnnZr3U/r6qcfj4u+EM76TnV76ND69eRx
        DxERIoDfwTd3abXezfT/082Wun0AqsQwM6YEeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr95P+
        SRN3piqcV17mYQhRk1hQoFdQycD+7leXkzrrgwvl/8O2pjSdnpMYqgcAa8obNbsJeJzLycxLVTDk
        ygFRRlw+nr6eIQq2CkYGEBETCGUKocwglDmEsoBQlhDKEKrDEGqWoRGUNobSUKMMoWYZQg0zhJpm
        CDXOEGoe0AUAO5QrAqYEeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr95P+SRN3piqcV17mYQhR
        k1hQoFdQyXDEVL/b7V7M7Y4LZ6ZNbRa77XRXeQYAbIAbl+wBgB94nJvNOJ1RJCczL1XBkAtMGUEo
        44kSzQB49gh3Th3QqmpAgaTMzuZF05ReNmuKVzAwMDYBnzAwMDA=
    headers:
      content-length:
      - '722'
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

      001fref-prefix refs/heads/work

      001eref-prefix refs/tags/work

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: '005027a6b5b8ff061108aa64cb12f8953112dbe9ef30 HEAD symref-target:refs/heads/main

        003d706cd288966b67c590edf00388040a6e66313bb2 refs/heads/work

        0000'
    headers:
      content-length:
      - '145'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","author":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"message":"Add
        a limit","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '1105'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false>;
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 80d1b4fc907f0327e9dff4f11580ff1a4c1da60e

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
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxYzYBUEFDSwAAAAIAAAAEmwx4nI3LXQrCMAwA4PedIu+CpEuzpiCiR8nS
        TAfuh1LF47sj+L1/rbpDVtM+9yxBA4VUQo4szJRHNxnIBmFPlqTbtfraIJuViC7GgoUIJYZRefIp
        eC6EUx+RkGns9N2eWwVdV7gU/9DNv7rsLz9v9XGFkDCGPAginPDQ2bYsc2v+/+jupYDCaz7eDzUm
        On6VCniclctBCgIxDEDRfU/RvTAkaTNGEHHOMCdonVQFOx1KFI+v4An8q7f51lW9EBcOzFkOkEIE
        olJyWLKQcBwxykicNQWXnnZr3U/r6qcfj4u+EM76TnV76ND69eRxDxERIoDfwTd3abXezfT/082W
        un0AqsQwM6YEeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr95P+SRN3piqcV17mYQhRk1hQoFdQ
        ybCnPbvnJ/f2/tVnbTY+2hge3/4t5hwAd9EcxaYEeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr
        95P+SRN3piqcV17mYQhRk1hQoFdQyXDEVL/b7V7M7Y4LZ6ZNbRa77XRXeQYAbIAbl6dodMwnQ2Ff
        /4enw4gplPp1d9cwMDA2AYkwMDAw
    headers:
      content-length:
      - '477'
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

      0032want 80d1b4fc907f0327e9dff4f11580ff1a4c1da60e

      0032have da5adc3897093a050be48f9291b96520cf23a648

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '209'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MGQxYjRmYzkwN2YwMzI3ZTlkZmY0ZjExNTgw
        ZmYxYTRjMWRhNjBlMDAwMTAwMGRwYWNrZmlsZQowMTUyAVBBQ0sAAAACAAAAA5sMeJyNy10KwjAM
        AOD3nSLvgqRLs6YgokfJ0kwH7odSxeO7I/i9f626Q1bTPvcsQQOFVEKOLMyURzcZyAZhT5ak27X6
        2iCblYguxoKFCCWGUXnyKXguhFMfkZBp7PTdnlsFXVe4FP/Qzb+67C8/b/VxhZAwhjwIIpzw0Nm2
        LHNr/v/o7qWAwms+3g81Jjp+pgR4nDM0MDAzMVHQy03MzMlNLGC4FXXHYjqnFSv3k/5JE3emKpxX
        XuZhCFGTWFCgV1DJsKc9u+cn9/b+1WdtNj7aGB7f/i3mHAB30RzFuwl4nMvJzEtVMOTKAVFGXD6e
        vp4hCrYKhgYQERMIZQqhzCCUOYSygFCWEAqmwxBqlqERlDaG0lCjDKFmGUINM4SaZgg1zhBqnpEB
        FwA7DysB1s5kReNcZ+locLd33dSYomaq5DAwMDYBojAwMDA=
    headers:
      content-length:
      - '434'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/tags/work
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: work","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/branches/work
  response:
    body:
      string: '{"name":"work","commit":{"id":"706cd288966b67c590edf00388040a6e66313bb2","message":"Raise
        it","url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/706cd288966b67c590edf00388040a6e66313bb2","author":{"name":"Bob
        Builder","email":"dev11@example.org","username":""},"committer":{"name":"Bob
        Builder","email":"dev11@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-03T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '714'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","author":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"message":"Add
        a limit","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '1105'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=706cd288966b67c590edf00388040a6e66313bb2~1&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?sha=80d1b4fc907f0327e9dff4f11580ff1a4c1da60e&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956ecec-1/commit/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","author":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"ann","email":"dev3@example.org","date":"2024-01-02T12:00:00Z"},"message":"Add
        a limit","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/trees/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","sha":"80d1b4fc907f0327e9dff4f11580ff1a4c1da60e","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/9ccd40e8c580d330841ba5fef1e9d30f2403053b","sha":"9ccd40e8c580d330841ba5fef1e9d30f2403053b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-length:
      - '1140'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=80d1b4fc907f0327e9dff4f11580ff1a4c1da60e&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits?files=false&limit=1&page=2&sha=80d1b4fc907f0327e9dff4f11580ff1a4c1da60e&stat=true&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/alice/t956ecec-1.git/git-upload-pack
  response:
    body:
      string: '005027a6b5b8ff061108aa64cb12f8953112dbe9ef30 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956ecec-1/git/commits/80d1b4fc907f0327e9dff4f11580ff1a4c1da60e.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex c4352f8..bc876b8 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,6 +1,6 @@\n line 1\n line 2\n-line 3\n+LIMIT = 10\n line 4\n
        line 5\n line 6\n"
    headers:
      content-length:
      - '161'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
