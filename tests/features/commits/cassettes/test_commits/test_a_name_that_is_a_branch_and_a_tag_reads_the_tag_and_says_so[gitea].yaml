interactions:
- request:
    body: '{"name":"t95c8973-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t95c8973-1","full_name":"alice/t95c8973-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/languages","html_url":"http://127.0.0.1:40153/alice/t95c8973-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1","link":"","ssh_url":"root@localhost:alice/t95c8973-1.git","clone_url":"http://127.0.0.1:40153/alice/t95c8973-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:29Z","updated_at":"2027-01-04T21:08:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"748401e15efa957cd501dba853203f56ea220bfe","last_committer_date":"2027-01-04T21:08:29Z","last_author_date":"2027-01-04T21:08:29Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:40153/alice/t95c8973-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/contents/placeholder?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:40153/alice/t95c8973-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/748401e15efa957cd501dba853203f56ea220bfe","sha":"748401e15efa957cd501dba853203f56ea220bfe","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/748401e15efa957cd501dba853203f56ea220bfe","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:29Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/branches/2.0
  response:
    body:
      string: '{"name":"2.0","commit":{"id":"07f2a766a035de0706957679c990b8eb555514a7","message":"Branched","url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-02T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '711'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/tags/2.0
  response:
    body:
      string: '{"name":"2.0","message":"Tagged","id":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"zipball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.zip","tarball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.tar.gz"}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=2.0&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=3ca48df87eb7950cd303d8649c2c7375aaf8bf7c&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=refs%2Fheads%2F2.0&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"message":"Branched","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null},{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '2035'
      content-type:
      - application/json;charset=utf-8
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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/info/refs?service=git-upload-pack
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

      001eref-prefix refs/heads/2.0

      001dref-prefix refs/tags/2.0

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        003b3ca48df87eb7950cd303d8649c2c7375aaf8bf7c refs/tags/2.0

        0000'
    headers:
      content-length:
      - '203'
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

      0032want 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c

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
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYzMBUEFDSwAAAAIAAAAClgp4nJXLSwoCMRBF0XlWUXNBXrpi0gERew9u
        IJ/qKJiOhCguX8EVeEdnckcXIbbMvCIHTGDD5sCTmDkj+RhXP0dvfbLOOhWe49o6LdtGy4/HLC+N
        s7xDfdxl33o5kXYwWsMAtMM3lVqttzHk/1NdQimSP9y6MHitAXicMzQwMDMxUShjcDp+QudEFvty
        my2ek13ff3pz/lnGHgCZ7g1ayNthpw5q+CCOrGTfNQlxqyNHNjAwMDYBTjAwMDA=
    headers:
      content-length:
      - '218'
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

      001eref-prefix refs/heads/2.0

      0000'
    headers:
      content-length:
      - '99'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        0000'
    headers:
      content-length:
      - '144'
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

      0032want 07f2a766a035de0706957679c990b8eb555514a7

      0032have 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '186'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwZTABUEFDSwAAAAIAAAACmA14nJXLTQrCMBBA4X1Okb0g00x+JiBivUky
        mVjBpiVE8fgKnsC3+jZvdBEN5JAdG0OeEGvE6nP1FQ06sGBsyewN2aT21KUNjZwslUpBcogOuCBg
        IW8jGw4YXEqVcg2s0nMsW9dza3r+8VTkNcFF3mndH3Lc+u2spwB2ip4A9AG+Kd7W9T6G/H+qa0+N
        Fykfp+0/d60BeJwzNDAwMzFRKGNoaO2R2qFoqX91VmftrrfXL9RJHWEGAJJeC9QM5n2Nxe6krRjD
        mNhAxQPA/F8jMDAwNgGcMDAwMA==
    headers:
      content-length:
      - '247'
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

      001eref-prefix refs/heads/2.0

      001dref-prefix refs/tags/2.0

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        003b3ca48df87eb7950cd303d8649c2c7375aaf8bf7c refs/tags/2.0

        0000'
    headers:
      content-length:
      - '203'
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

      0032want 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '159'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzY2E0OGRmODdlYjc5NTBjZDMwM2Q4NjQ5YzJj
        NzM3NWFhZjhiZjdjMDAwMTAwMGRwYWNrZmlsZQowMGQwAVBBQ0sAAAACAAAAA5YKeJyVy0sKAjEQ
        RdF5VlFzQV66YtIBEXsPbiCf6iiYjoQoLl/BFXhHZ3JHFyG2zLwiB0xgw+bAk5g5I/kYVz9Hb32y
        zjoVnuPaOi3bRsuPxywvjbO8Q33cZd96OZF2MFrDALTDN5Varbcx5P9TXUIpkj/cujB4rQF4nDM0
        MDAzMVEoY3A6fkLnRBb7cpstnpNd3396c/5Zxh4Ame4NWjR4nCtJTOcCAAPPAUdIFhOxCDUU0qjT
        YZFABCzlCe96MDAwNgHnMDAwMA==
    headers:
      content-length:
      - '304'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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

      001eref-prefix refs/heads/2.0

      0000'
    headers:
      content-length:
      - '99'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        0000'
    headers:
      content-length:
      - '144'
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

      0032want 07f2a766a035de0706957679c990b8eb555514a7

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '159'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwN2YyYTc2NmEwMzVkZTA3MDY5NTc2NzljOTkw
        YjhlYjU1NTUxNGE3MDAwMTAwMGRwYWNrZmlsZQowMGYwAVBBQ0sAAAACAAAAA5gNeJyVy00KwjAQ
        QOF9TpG9INNMfiYgYr1JMplYwaYlRPH4Cp7At/o2b3QRDeSQHRtDnhBrxOpz9RUNOrBgbMnsDdmk
        9tSlDY2cLJVKQXKIDrggYCFvIxsOGFxKlXINrNJzLFvXc2t6/vFU5DXBRd5p3R9y3PrtrKcAdoqe
        APQBvine1vU+hvx/qmtPjRcpH6ftP3etAXicMzQwMDMxUShjaGjtkdqhaKl/dVZn7a631y/USR1h
        BgCSXgvUN3icSypKzEvO4AIACwECeRknVGJK6JhbeF9jWF2uXiTDOAMwMDA2AacwMDAw
    headers:
      content-length:
      - '336'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/07f2a766a035de0706957679c990b8eb555514a7/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/branches/2.0
  response:
    body:
      string: '{"name":"2.0","commit":{"id":"07f2a766a035de0706957679c990b8eb555514a7","message":"Branched","url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-02T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '711'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=2.0&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-length:
      - '954'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/tags/2.0
  response:
    body:
      string: '{"name":"2.0","message":"Tagged","id":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"zipball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.zip","tarball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.tar.gz"}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=3ca48df87eb7950cd303d8649c2c7375aaf8bf7c&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":{"total":1,"additions":1,"deletions":0}}]

        '
    headers:
      content-length:
      - '954'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c.diff
  response:
    body:
      string: "commit 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Tagged\n\ndiff
        --git a/v b/v\nnew file mode 100644\nindex 0000000..42c7c82\n--- /dev/null\n+++
        b/v\n@@ -0,0 +1 @@\n+tag\n"
    headers:
      content-length:
      - '242'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=refs%2Fheads%2F2.0&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"message":"Branched","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-length:
      - '1153'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?files=false&limit=1&page=2&sha=refs%2Fheads%2F2.0&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?files=false&limit=1&page=2&sha=refs%2Fheads%2F2.0&stat=true&verification=false>;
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/07f2a766a035de0706957679c990b8eb555514a7/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7.diff
  response:
    body:
      string: 'diff --git a/v b/v

        index 42c7c82..80858c1 100644

        --- a/v

        +++ b/v

        @@ -1 +1 @@

        -tag

        +branch

        '
    headers:
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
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
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/tags/2.0
  response:
    body:
      string: '{"name":"2.0","message":"Tagged","id":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"zipball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.zip","tarball_url":"http://127.0.0.1:40153/alice/t95c8973-1/archive/2.0.tar.gz"}

        '
    headers:
      content-length:
      - '436'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=2.0&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Tagged","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/branches/2.0
  response:
    body:
      string: '{"name":"2.0","commit":{"id":"07f2a766a035de0706957679c990b8eb555514a7","message":"Branched","url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-02T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '711'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c.diff
  response:
    body:
      string: "commit 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Tagged\n\ndiff
        --git a/v b/v\nnew file mode 100644\nindex 0000000..42c7c82\n--- /dev/null\n+++
        b/v\n@@ -0,0 +1 @@\n+tag\n"
    headers:
      content-length:
      - '242'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c.diff
  response:
    body:
      string: "commit 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Tagged\n\ndiff
        --git a/v b/v\nnew file mode 100644\nindex 0000000..42c7c82\n--- /dev/null\n+++
        b/v\n@@ -0,0 +1 @@\n+tag\n"
    headers:
      content-length:
      - '242'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?sha=refs%2Fheads%2F2.0&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t95c8973-1/commit/07f2a766a035de0706957679c990b8eb555514a7","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"message":"Branched","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/trees/07f2a766a035de0706957679c990b8eb555514a7","sha":"07f2a766a035de0706957679c990b8eb555514a7","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","sha":"3ca48df87eb7950cd303d8649c2c7375aaf8bf7c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '1118'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?files=false&limit=1&page=2&sha=refs%2Fheads%2F2.0&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits?files=false&limit=1&page=2&sha=refs%2Fheads%2F2.0&stat=false&verification=false>;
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/git/commits/07f2a766a035de0706957679c990b8eb555514a7.diff
  response:
    body:
      string: 'diff --git a/v b/v

        index 42c7c82..80858c1 100644

        --- a/v

        +++ b/v

        @@ -1 +1 @@

        -tag

        +branch

        '
    headers:
      content-length:
      - '90'
      content-type:
      - text/plain; charset=utf-8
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

      001eref-prefix refs/heads/2.0

      001dref-prefix refs/tags/2.0

      0000'
    headers:
      content-length:
      - '154'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        003b3ca48df87eb7950cd303d8649c2c7375aaf8bf7c refs/tags/2.0

        0000'
    headers:
      content-length:
      - '203'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/3ca48df87eb7950cd303d8649c2c7375aaf8bf7c/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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

      001aref-prefix refs/tags/

      001eref-prefix refs/heads/2.0

      0000'
    headers:
      content-length:
      - '125'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        003b3ca48df87eb7950cd303d8649c2c7375aaf8bf7c refs/tags/2.0

        0000'
    headers:
      content-length:
      - '203'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t95c8973-1/commits/07f2a766a035de0706957679c990b8eb555514a7/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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

      001eref-prefix refs/heads/2.0

      001dref-prefix refs/tags/2.0

      0000'
    headers:
      content-length:
      - '128'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        003b3ca48df87eb7950cd303d8649c2c7375aaf8bf7c refs/tags/2.0

        0000'
    headers:
      content-length:
      - '203'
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

      0032want 3ca48df87eb7950cd303d8649c2c7375aaf8bf7c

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
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzY2E0OGRmODdlYjc5NTBjZDMwM2Q4NjQ5YzJj
        NzM3NWFhZjhiZjdjMDAwMTAwMGRwYWNrZmlsZQowMGQwAVBBQ0sAAAACAAAAA5YKeJyVy0sKAjEQ
        RdF5VlFzQV66YtIBEXsPbiCf6iiYjoQoLl/BFXhHZ3JHFyG2zLwiB0xgw+bAk5g5I/kYVz9Hb32y
        zjoVnuPaOi3bRsuPxywvjbO8Q33cZd96OZF2MFrDALTDN5Varbcx5P9TXUIpkj/cujB4rQF4nDM0
        MDAzMVEoY3A6fkLnRBb7cpstnpNd3396c/5Zxh4Ame4NWjR4nCtJTOcCAAPPAUdIFhOxCDUU0qjT
        YZFABCzlCe96MDAwNgHnMDAwMA==
    headers:
      content-length:
      - '304'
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

      001eref-prefix refs/heads/2.0

      0000'
    headers:
      content-length:
      - '99'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: '00503ca48df87eb7950cd303d8649c2c7375aaf8bf7c HEAD symref-target:refs/heads/main

        003c07f2a766a035de0706957679c990b8eb555514a7 refs/heads/2.0

        0000'
    headers:
      content-length:
      - '144'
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

      0032want 07f2a766a035de0706957679c990b8eb555514a7

      0032have 36333f0da0203434532e48d0c9bbf98b969c6767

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
    uri: http://127.0.0.1:40153/alice/t95c8973-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwN2YyYTc2NmEwMzVkZTA3MDY5NTc2NzljOTkw
        YjhlYjU1NTUxNGE3MDAwMTAwMGRwYWNrZmlsZQowMGYwAVBBQ0sAAAACAAAAA5gNeJyVy00KwjAQ
        QOF9TpG9INNMfiYgYr1JMplYwaYlRPH4Cp7At/o2b3QRDeSQHRtDnhBrxOpz9RUNOrBgbMnsDdmk
        9tSlDY2cLJVKQXKIDrggYCFvIxsOGFxKlXINrNJzLFvXc2t6/vFU5DXBRd5p3R9y3PrtrKcAdoqe
        APQBvine1vU+hvx/qmtPjRcpH6ftP3etAXicMzQwMDMxUShjaGjtkdqhaKl/dVZn7a631y/USR1h
        BgCSXgvUN3icSypKzEvO4AIACwECeRknVGJK6JhbeF9jWF2uXiTDOAMwMDA2AacwMDAw
    headers:
      content-length:
      - '336'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
