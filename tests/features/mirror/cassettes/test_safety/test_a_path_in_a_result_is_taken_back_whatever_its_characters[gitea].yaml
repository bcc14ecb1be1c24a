interactions:
- request:
    body: '{"name":"t8d5b868-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/user/repos
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8d5b868-1","full_name":"alice/t8d5b868-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/languages","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1","link":"","ssh_url":"root@localhost:alice/t8d5b868-1.git","clone_url":"http://127.0.0.1:35723/alice/t8d5b868-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:22Z","updated_at":"2027-01-04T18:42:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"f4e8fb99a0678a6410d3f21f599d9ee132a2aec0","last_committer_date":"2027-01-04T18:42:22Z","last_author_date":"2027-01-04T18:42:22Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:35723/alice/t8d5b868-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/contents/placeholder?ref=main","git":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:35723/alice/t8d5b868-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/f4e8fb99a0678a6410d3f21f599d9ee132a2aec0","sha":"f4e8fb99a0678a6410d3f21f599d9ee132a2aec0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/f4e8fb99a0678a6410d3f21f599d9ee132a2aec0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:22Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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

      0032want 1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e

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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxYmM0MGE0MzFiNDk1ZWE0ZGRkZjc5NTNkMmQ3
        YmEzYTVmMmM2ZTBlMDAwMTAwMGRwYWNrZmlsZQowMThmAVBBQ0sAAAACAAAAB5UKeJyVi0EKAjEM
        AO99Re6CpLZNWhBx3+ALut1UBbuVEsXnu+ALnMMwl9EhAuS8R4ox5UoLRw40pxDipkNyM5VSHYdU
        2eSX3vqAaV1h+uVxkbfFs3xyez5k38f1BJbRW4seEXa4YUpv7a4q/5/monnoF6hEMDaoCnicMzQw
        MDMxUfBMzs9juDl3+faNvG51Immm1gLzFvEvPz5nmyFCnpdhmffelKoDoUyS9To6E3P3Ljh4+tkG
        qIKSxCTOjNSiVIbt0ssv/Dy7/lv2FYFLfrsFAl2nraqCqSlKzMxhyJvsebkv17un59rrb/dCF9Ze
        n/F8H7ICBQbhjT+PBHpsbXXSdWR0+TH7vOqHcjsAx95FoDl4nCtOTS5KLVEw4AIAETAC4Tl4nCtO
        TS5KLVEw5AIAETIC4jl4nCtOTS5KLVEw4gIAETQC4zl4nCtOTS5KLVEw5gIAETYC5Dl4nCtOTS5K
        LVEw4QIAETgC5XivmlAjdjGSQVoL352V50v9a80wMDA2ATswMDAw
    headers:
      content-length:
      - '495'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3AIcon%0D?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:Icon\r]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=HEAD
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
      x-gitea-object-type:
      - file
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3AIcon%0D?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:Icon\r]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=HEAD
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
      x-gitea-object-type:
      - file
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 15, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/.mailmap?ref=HEAD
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=HEAD
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3AIcon%0D?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:Icon\r]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=HEAD
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","message":"Start","url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-01T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '709'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits?sha=main&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Start","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e.diff
  response:
    body:
      string: "commit 1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Start\n\ndiff
        --git a/Icon b/Icon\nnew file mode 100644\nindex 0000000..d99da7b\n--- /dev/null\n+++
        b/Icon\n@@ -0,0 +1 @@\n+secret 0\ndiff --git \"a/Icon\\r\" \"b/Icon\\r\"\nnew
        file mode 100644\nindex 0000000..a64bbd6\n--- /dev/null\n+++ \"b/Icon\\r\"\n@@
        -0,0 +1 @@\n+secret 1\ndiff --git \"a/tab\\there\" \"b/tab\\there\"\nnew file
        mode 100644\nindex 0000000..b71ba7d\n--- /dev/null\n+++ \"b/tab\\there\"\n@@
        -0,0 +1 @@\n+secret 2\ndiff --git a/trail b/trail\nnew file mode 100644\nindex
        0000000..6e9349d\n--- /dev/null\n+++ b/trail\n@@ -0,0 +1 @@\n+secret 3\ndiff
        --git a/trail  b/trail \nnew file mode 100644\nindex 0000000..13b1f9c\n---
        /dev/null\n+++ b/trail \t\n@@ -0,0 +1 @@\n+secret 4\n"
    headers:
      content-length:
      - '770'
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 15, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/tab%09here?ref=HEAD
  response:
    body:
      string: 'secret 2

        '
    headers:
      content-disposition:
      - "inline; filename=\"tab\there\"; filename*=UTF-8''tab%09here"
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b71ba7d0f9cdaff66bd410d24ebb10514596aa7a"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","message":"Start","url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-01T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '709'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits?sha=main&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Start","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e.diff
  response:
    body:
      string: "commit 1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Start\n\ndiff
        --git a/Icon b/Icon\nnew file mode 100644\nindex 0000000..d99da7b\n--- /dev/null\n+++
        b/Icon\n@@ -0,0 +1 @@\n+secret 0\ndiff --git \"a/Icon\\r\" \"b/Icon\\r\"\nnew
        file mode 100644\nindex 0000000..a64bbd6\n--- /dev/null\n+++ \"b/Icon\\r\"\n@@
        -0,0 +1 @@\n+secret 1\ndiff --git \"a/tab\\there\" \"b/tab\\there\"\nnew file
        mode 100644\nindex 0000000..b71ba7d\n--- /dev/null\n+++ \"b/tab\\there\"\n@@
        -0,0 +1 @@\n+secret 2\ndiff --git a/trail b/trail\nnew file mode 100644\nindex
        0000000..6e9349d\n--- /dev/null\n+++ b/trail\n@@ -0,0 +1 @@\n+secret 3\ndiff
        --git a/trail  b/trail \nnew file mode 100644\nindex 0000000..13b1f9c\n---
        /dev/null\n+++ b/trail \t\n@@ -0,0 +1 @@\n+secret 4\n"
    headers:
      content-length:
      - '770'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3Atrail%20?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:trail ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/trail%20?ref=HEAD
  response:
    body:
      string: 'secret 4

        '
    headers:
      content-disposition:
      - inline; filename="trail "; filename*=UTF-8''trail%20
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"13b1f9c45148b585422d410144f89bcf25f0773e"'
      x-gitea-object-type:
      - file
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/trail%20?ref=HEAD
  response:
    body:
      string: 'secret 4

        '
    headers:
      content-disposition:
      - inline; filename="trail "; filename*=UTF-8''trail%20
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"13b1f9c45148b585422d410144f89bcf25f0773e"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3Atrail%20?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:trail ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 15, head_branch: , base_branch: ]","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/trail%20?ref=HEAD
  response:
    body:
      string: 'secret 4

        '
    headers:
      content-disposition:
      - inline; filename="trail "; filename*=UTF-8''trail%20
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"13b1f9c45148b585422d410144f89bcf25f0773e"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3Atrail%20?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:trail ]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '85'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/trail%20?ref=HEAD
  response:
    body:
      string: 'secret 4

        '
    headers:
      content-disposition:
      - inline; filename="trail "; filename*=UTF-8''trail%20
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"13b1f9c45148b585422d410144f89bcf25f0773e"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:35723/api/swagger"}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","message":"Start","url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-01T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '709'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/commits?sha=main&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-01T12:00:00Z"},"message":"Start","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"2024-01-01T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e.diff
  response:
    body:
      string: "commit 1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e\nAuthor: Ann Author
        <dev10@example.org>\nDate:   Mon Jan 1 12:00:00 2024 +0000\n\n    Start\n\ndiff
        --git a/Icon b/Icon\nnew file mode 100644\nindex 0000000..d99da7b\n--- /dev/null\n+++
        b/Icon\n@@ -0,0 +1 @@\n+secret 0\ndiff --git \"a/Icon\\r\" \"b/Icon\\r\"\nnew
        file mode 100644\nindex 0000000..a64bbd6\n--- /dev/null\n+++ \"b/Icon\\r\"\n@@
        -0,0 +1 @@\n+secret 1\ndiff --git \"a/tab\\there\" \"b/tab\\there\"\nnew file
        mode 100644\nindex 0000000..b71ba7d\n--- /dev/null\n+++ \"b/tab\\there\"\n@@
        -0,0 +1 @@\n+secret 2\ndiff --git a/trail b/trail\nnew file mode 100644\nindex
        0000000..6e9349d\n--- /dev/null\n+++ b/trail\n@@ -0,0 +1 @@\n+secret 3\ndiff
        --git a/trail  b/trail \nnew file mode 100644\nindex 0000000..13b1f9c\n---
        /dev/null\n+++ b/trail \t\n@@ -0,0 +1 @@\n+secret 4\n"
    headers:
      content-length:
      - '770'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/trail%0A?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"unable to find a git ref","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '96'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/HEAD%3Atrail%0A?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [HEAD:trail\n]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '86'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '00501bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1
  response:
    body:
      string: '{"id":15,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35723/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35723/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:08Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t8d5b868-1","full_name":"alice/t8d5b868-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/languages","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1","url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1","link":"","ssh_url":"root@localhost:alice/t8d5b868-1.git","clone_url":"http://127.0.0.1:35723/alice/t8d5b868-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:22Z","updated_at":"2027-01-04T18:42:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","message":"Start","url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-01T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '709'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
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
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e%3AIcon%0D?page=1&per_page=1
  response:
    body:
      string: '{"message":"sha not found [1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e:Icon\r]","url":"http://127.0.0.1:35723/api/swagger"}

        '
    headers:
      content-length:
      - '121'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/raw/Icon%0D?ref=1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e
  response:
    body:
      string: 'secret 1

        '
    headers:
      content-disposition:
      - inline; filename="Icon "; filename*=UTF-8''Icon%0D
      content-length:
      - '9'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"delete","path":"Icon\r","sha":"a64bbd647ac05502197f2c2c916dbda0c1cbe6b0"}],"branch":"main","message":"Tidy"}'
    headers:
      content-length:
      - '132'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/contents
  response:
    body:
      string: '{"files":[null],"commit":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/a8853742a638f691e5aa11f3de2bf9f4cc55d0d8","sha":"a8853742a638f691e5aa11f3de2bf9f4cc55d0d8","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35723/alice/t8d5b868-1/commit/a8853742a638f691e5aa11f3de2bf9f4cc55d0d8","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:25Z"},"parents":[{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/commits/1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","sha":"1bc40a431b495ea4dddf7953d2d7ba3a5f2c6e0e","created":"0001-01-01T00:00:00Z"}],"message":"Tidy\n","tree":{"url":"http://127.0.0.1:35723/api/v1/repos/alice/t8d5b868-1/git/trees/bdec2083a281b172df3fa9409bebc62d686bc380","sha":"bdec2083a281b172df3fa9409bebc62d686bc380","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1059'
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: '0050a8853742a638f691e5aa11f3de2bf9f4cc55d0d8 HEAD symref-target:refs/heads/main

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

      0032want a8853742a638f691e5aa11f3de2bf9f4cc55d0d8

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
    uri: http://127.0.0.1:35723/alice/t8d5b868-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhODg1Mzc0MmE2MzhmNjkxZTVhYTExZjNkZTJi
        ZjlmNGNjNTVkMGQ4MDAwMTAwMGRwYWNrZmlsZQowMTNhAVBBQ0sAAAACAAAAApsNeJydi0sKwjAQ
        QPc5RfaCTP4JSNGFN/ACM5kJFlpbSgS9vRVv4Nu9B69vIppYqoXs0GZDJllurmHxUEioRssxR6ou
        g1pxk0fXhqoH9M6QL0HQM3NLJTi2nAgdhmZrFBCFz35fNn2Zxir6+sJ5nUSf8Ktn+emxLvOgTSoF
        cjY+6APsqL3OY+/y16xuI7/VB74DQlinCHicMzQwMDMxUfBMzs9juDl3+faNvG51Immm1gLzFvEv
        Pz5nmyFEviQxiTMjtSiVYbv08gs/z67/ln1F4JLfboFA12mrqmBqihIzcxjyJnte7sv17um59vrb
        vdCFtddnPN+HrECBQXjjzyOBHltbnXQdGV1+zD6v+qHcDgBQ1jirb/Gld2o3X5uimYl5fUAblFyD
        vzAwMDYBkjAwMDA=
    headers:
      content-length:
      - '410'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
