interactions:
- request:
    body: '{"name":"t1b26522-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t1b26522-1","full_name":"alice/t1b26522-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/languages","html_url":"http://127.0.0.1:36401/alice/t1b26522-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1","link":"","ssh_url":"root@localhost:alice/t1b26522-1.git","clone_url":"http://127.0.0.1:36401/alice/t1b26522-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:44Z","updated_at":"2027-01-04T21:15:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"7fb0f4dbe35ef70869f5ecb7892c6c3a229ab6ed","last_committer_date":"2027-01-04T21:15:44Z","last_author_date":"2027-01-04T21:15:44Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/t1b26522-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/t1b26522-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/t1b26522-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/7fb0f4dbe35ef70869f5ecb7892c6c3a229ab6ed","sha":"7fb0f4dbe35ef70869f5ecb7892c6c3a229ab6ed","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t1b26522-1/commit/7fb0f4dbe35ef70869f5ecb7892c6c3a229ab6ed","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:44Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:44Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/HEAD

      001eref-prefix refs/tags/HEAD

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '191'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/git-upload-pack
  response:
    body:
      string: '0050f51c20e19bc013739e5f6fa147f501e6a0a5b308 HEAD symref-target:refs/heads/main

        003df51c20e19bc013739e5f6fa147f501e6a0a5b308 refs/heads/main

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits?sha=f51c20e19bc013739e5f6fa147f501e6a0a5b308~2%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/900632022d24382873197dbb15b077bf3aa1fdfa","sha":"900632022d24382873197dbb15b077bf3aa1fdfa","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t1b26522-1/commit/900632022d24382873197dbb15b077bf3aa1fdfa","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/900632022d24382873197dbb15b077bf3aa1fdfa","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Edit
        0","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/trees/900632022d24382873197dbb15b077bf3aa1fdfa","sha":"900632022d24382873197dbb15b077bf3aa1fdfa","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '919'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits?sha=f51c20e19bc013739e5f6fa147f501e6a0a5b308%5E&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/15e5f0feb6394a3242002bf0b0fa351d1bb2d334","sha":"15e5f0feb6394a3242002bf0b0fa351d1bb2d334","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t1b26522-1/commit/15e5f0feb6394a3242002bf0b0fa351d1bb2d334","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/15e5f0feb6394a3242002bf0b0fa351d1bb2d334","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"message":"Edit
        2","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/trees/15e5f0feb6394a3242002bf0b0fa351d1bb2d334","sha":"15e5f0feb6394a3242002bf0b0fa351d1bb2d334","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/git/commits/b6cc728016b42c2fea327c1cbab22888b8ba11c1","sha":"b6cc728016b42c2fea327c1cbab22888b8ba11c1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '1116'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits?files=false&limit=1&page=2&sha=f51c20e19bc013739e5f6fa147f501e6a0a5b308%5E&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits?files=false&limit=1&page=3&sha=f51c20e19bc013739e5f6fa147f501e6a0a5b308%5E&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '3'
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 15e5f0feb6394a3242002bf0b0fa351d1bb2d334

      0032want 900632022d24382873197dbb15b077bf3aa1fdfa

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
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxYzMBUEFDSwAAAAIAAAADlg14nJXNSwoCMQyA4X1P0b0gSdrpA0SchQdp
        MqkOOA9KFY+v4Anc/ZuPvzdVm7O4nAMjgwsC2flQKzFoBAAfXc1umHwdzF6art1yEImUAAN7Eqpa
        HEVB4cJEKSVOXBAFTXn2+9bsuK52/OVp0hfCRd9l2R963NrtbDGCp+QIwB6+QzCyLcvcu/4vzXWa
        u6UPGLo+AZYNeJyVjksKAjEQBfc5Re8F6c53AiLOwoN0pjsqOB9CFI/vgCdw9ygo6vWmCqITIoYg
        xKo1eh9y4h2WGAeU7EtQwRSq2bjp0iEjRmfRWrHeDXZIjnKSUigUTKlUx0xVKht+9fvaYFwWGH/z
        JPomvOiH5+2px7XdzkAJPeU9hXDYf6CZ1nl+9K7/m+Yqjw70BZY0PqWWCniclctBCgIxDEDRfU+R
        vSDptLYpiDgLD5K2GR2wUylRPL6CJ/Cv3ubrEIGYQ6LEQjm4pTiqhXKJ3i8U2OWJKU0H8sUZfuqt
        D5i3DeYfj1VeFs/y5va4y76P6wlsRG8tekTY4TdTemurqvx/mktdFfADXSUw2IsqPKuaqTVPz6q0
        8zVNy4Cm2AwwMDA2AUAwMDAw
    headers:
      content-length:
      - '474'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits/15e5f0feb6394a3242002bf0b0fa351d1bb2d334/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 5, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits/b6cc728016b42c2fea327c1cbab22888b8ba11c1/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 5, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:36401/api/swagger"}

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

      0032want 15e5f0feb6394a3242002bf0b0fa351d1bb2d334

      0032want 900632022d24382873197dbb15b077bf3aa1fdfa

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
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5MDA2MzIwMjJkMjQzODI4NzMxOTdkYmIxNWIw
        NzdiZjNhYTFmZGZhMDAzNHNoYWxsb3cgMTVlNWYwZmViNjM5NGEzMjQyMDAyYmYwYjBmYTM1MWQx
        YmIyZDMzNDAwMDEwMDBkcGFja2ZpbGUKMDE3ZgFQQUNLAAAAAgAAAASWDXiclc1LCgIxDIDhfU/R
        vSBJ2ukDRJyFB2kyqQ44D0oVj6/gCdz9m4+/N1Wbs7icAyODCwLZ+VArMWgEAB9dzW6YfB3MXpqu
        3XIQiZQAA3sSqlocRUHhwkQpJU5cEAVNefb71uy4rnb85WnSF8JF32XZH3rc2u1sMYKn5AjAHr5D
        MLIty9y7/i/NdZq7pQ8Yuj4Blgp4nJXLQQoCMQxA0X1Pkb0g6bS2KYg4Cw+SthkdsFMpUTy+gifw
        r97m6xCBmEOixEI5uKU4qoVyid4vFNjliSlNB/LFGX7qrQ+Ytw3mH49VXhbP8ub2uMu+j+sJbERv
        LXpE2OE3U3prq6r8f5pLXRXwA10lMNitAXicMzQwMDMxUUhkuKFm97KNdcqlhmzev9J/xYO6uRct
        AQCPsAsZrQF4nDM0MDAzMVFIZDikzmGS8nvWj6kxEy5Nci95F7B6qzsAlW0MTGXTd3itqZe30Pgt
        /MAQvLo8jpIwMDA2AYQwMDAw
    headers:
      content-length:
      - '531'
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

      0032want 900632022d24382873197dbb15b077bf3aa1fdfa

      0032want 15e5f0feb6394a3242002bf0b0fa351d1bb2d334

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '208'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxNWU1ZjBmZWI2Mzk0YTMyNDIwMDJiZjBiMGZh
        MzUxZDFiYjJkMzM0MDAzNHNoYWxsb3cgOTAwNjMyMDIyZDI0MzgyODczMTk3ZGJiMTViMDc3YmYz
        YWExZmRmYTAwMDEwMDBkcGFja2ZpbGUKMDE5MwFQQUNLAAAAAgAAAAaWDXiclc1LCgIxDIDhfU/R
        vSBJ2ukDRJyFB2kyqQ44D0oVj6/gCdz9m4+/N1Wbs7icAyODCwLZ+VArMWgEAB9dzW6YfB3MXpqu
        3XIQiZQAA3sSqlocRUHhwkQpJU5cEAVNefb71uy4rnb85WnSF8JF32XZH3rc2u1sMYKn5AjAHr5D
        MLIty9y7/i/NdZq7pQ8Yuj4Blgp4nJXLQQoCMQxA0X1Pkb0g6bS2KYg4Cw+SthkdsFMpUTy+gifw
        r97m6xCBmEOixEI5uKU4qoVyid4vFNjliSlNB/LFGX7qrQ+Ytw3mH49VXhbP8ub2uMu+j+sJbERv
        LXpE2OE3U3prq6r8f5pLXRXwA10lMNitAXicMzQwMDMxUUhkuKFm97KNdcqlhmzev9J/xYO6uRct
        AQCPsAsZMXicMwIAADMAM60BeJwzNDAwMzFRSGQ4pM5hkvJ71o+pMRMuTXIveReweqs7AJVtDEwx
        eJwzAAAAMQAx1MStTKl1BMqfGgY0NhBsTiYWGTAwMDYBYjAwMDA=
    headers:
      content-length:
      - '551'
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

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t1b26522-1.git/git-upload-pack
  response:
    body:
      string: '0050f51c20e19bc013739e5f6fa147f501e6a0a5b308 HEAD symref-target:refs/heads/main

        003df51c20e19bc013739e5f6fa147f501e6a0a5b308 refs/heads/main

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/commits?sha=f51c20e19bc013739e5f6fa147f501e6a0a5b308~4&stat=false&verification=false&files=false&page=1&limit=1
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t1b26522-1","full_name":"alice/t1b26522-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1/languages","html_url":"http://127.0.0.1:36401/alice/t1b26522-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t1b26522-1","link":"","ssh_url":"root@localhost:alice/t1b26522-1.git","clone_url":"http://127.0.0.1:36401/alice/t1b26522-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:44Z","updated_at":"2027-01-04T21:15:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
