interactions:
- request:
    body: '{"name":"t11a650a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41507/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t11a650a-1","full_name":"alice/t11a650a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/languages","html_url":"http://127.0.0.1:41507/alice/t11a650a-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1","link":"","ssh_url":"root@localhost:alice/t11a650a-1.git","clone_url":"http://127.0.0.1:41507/alice/t11a650a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:44Z","updated_at":"2027-01-04T21:09:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"c4923a5f06214fa9c72f84bc0ef6cde63082e0d7","last_committer_date":"2027-01-04T21:09:44Z","last_author_date":"2027-01-04T21:09:44Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:41507/alice/t11a650a-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/contents/placeholder?ref=main","git":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:41507/alice/t11a650a-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/c4923a5f06214fa9c72f84bc0ef6cde63082e0d7","sha":"c4923a5f06214fa9c72f84bc0ef6cde63082e0d7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/commit/c4923a5f06214fa9c72f84bc0ef6cde63082e0d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:44Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:09:44Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/branches/v2
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/commits?sha=v2&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/commit/0ee609e131c87726daca8374297c9fa651866186","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"message":"Fix","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/trees/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/88fb42e887553930d832e1dbc284a18ec0c3dc92","sha":"88fb42e887553930d832e1dbc284a18ec0c3dc92","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-length:
      - '1148'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/commits?files=false&limit=1&page=2&sha=v2&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/commits?files=false&limit=1&page=2&sha=v2&stat=true&verification=false>;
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/tags/v2
  response:
    body:
      string: '{"name":"v2","message":"Fix","id":"0ee609e131c87726daca8374297c9fa651866186","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z"},"zipball_url":"http://127.0.0.1:41507/alice/t11a650a-1/archive/v2.zip","tarball_url":"http://127.0.0.1:41507/alice/t11a650a-1/archive/v2.tar.gz"}

        '
    headers:
      content-length:
      - '430'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/commits/0ee609e131c87726daca8374297c9fa651866186/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 7, head_branch: , base_branch: ]","url":"http://127.0.0.1:41507/api/swagger"}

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
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186.diff
  response:
    body:
      string: 'diff --git a/a b/a

        index 56a6051..d8263ee 100644

        --- a/a

        +++ b/a

        @@ -1 +1 @@

        -1

        \ No newline at end of file

        +2

        \ No newline at end of file

        '
    headers:
      content-length:
      - '139'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 7b57c0cbbaa93e0bc7176e698684afb398af21ef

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
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxYmQBUEFDSwAAAAIAAAADlA14nJWLWwrCMBAA/3OK/Auy27T7ABF7AA+R
        phsVbFNCFI9vwRM4MDA/06qZl9wbywxBU4d5gEmnvHdIqiwYOYiwZiW3xWpr82BGoIYBkzB3NMcU
        JXDfKSfNkQYUol0XX+1eqh/X1Y+/PM32RrjYJy7b046l3s4eGfpASgD+ADsulWV5tGb/n+5aqn0B
        abw9NZMNeJyVjUsKwjAQQPc5RfaCTDJJkwERu/EeyWSiBfshROnxLXgCd2/z3utNRBMxEg3ZZMCB
        gdANtdoMEgDABayEvrjq1ZaaLF3HWLOzEmPwHgmhRLRiSmYbXTJRGBgLk1Xp3Z9r0+Oy6PGHlyIf
        AzfZ07y95Ly2x1WbAM4eCQB9OoageJ3nqXf531T3af8CHyc85ZUKeJyVjFsKwjAUBf+zivsvyLmQ
        hwURuwZXkDanKphGwlVcvgVX4N8wMGOdlMIZQAhFM7lE78OQ8ianGA8og58CC1JYXH7ZrXUZ11XG
        Hx4L34ozP7k+H9y3fj2JJnhVeEB22xdubrXezfh/6S6Wu30BabAxhdRGbysKMQWw0B4cFYQ5HHad
        hC0wMDA2AUIwMDAw
    headers:
      content-length:
      - '468'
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

      001aref-prefix refs/tags/

      0023ref-prefix refs/heads/0ee609e1

      0022ref-prefix refs/tags/0ee609e1

      0000'
    headers:
      content-length:
      - '164'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003a88fb42e887553930d832e1dbc284a18ec0c3dc92 refs/tags/v1

        003c660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/tags/v1.1

        003a0ee609e131c87726daca8374297c9fa651866186 refs/tags/v2

        003a7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/tags/v3

        0000'
    headers:
      content-length:
      - '318'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e1?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/commit/0ee609e131c87726daca8374297c9fa651866186","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"message":"Fix","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/trees/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/88fb42e887553930d832e1dbc284a18ec0c3dc92","sha":"88fb42e887553930d832e1dbc284a18ec0c3dc92","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '1111'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 0ee609e131c87726daca8374297c9fa651866186

      0032want 660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0

      0032want 88fb42e887553930d832e1dbc284a18ec0c3dc92

      0032have 7b57c0cbbaa93e0bc7176e698684afb398af21ef

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '283'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjkBUEFDSwAAAAIAAAABmA14nJXLTQrCMBBA4X1Okb0gM5m0mYCIPYFn
        SCZTLfSPEMXjW/AEvtXbfK2q2tAHKrnjBCSkSNyP0TvJMQZWiVpyxoAgZk9V12aZx+ydMoeuo0hQ
        mJxiyeLYJzwICBWJzqRXe27VDutqh99eir4RbvpJyz7reauPq8UAHmPPAPYER0a2ZZla0/+luc/F
        ztOqX+V1P3xpGfXfd+EvDm718pe08Y7m6eMsMDAwNgFOMDAwMA==
    headers:
      content-length:
      - '208'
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

      001aref-prefix refs/tags/

      0043ref-prefix refs/heads/0ee609e131c87726daca8374297c9fa651866186

      0042ref-prefix refs/tags/0ee609e131c87726daca8374297c9fa651866186

      0000'
    headers:
      content-length:
      - '228'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003a88fb42e887553930d832e1dbc284a18ec0c3dc92 refs/tags/v1

        003c660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/tags/v1.1

        003a0ee609e131c87726daca8374297c9fa651866186 refs/tags/v2

        003a7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/tags/v3

        0000'
    headers:
      content-length:
      - '318'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/commit/0ee609e131c87726daca8374297c9fa651866186","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"message":"Fix","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/trees/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/88fb42e887553930d832e1dbc284a18ec0c3dc92","sha":"88fb42e887553930d832e1dbc284a18ec0c3dc92","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '1111'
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

      001bref-prefix refs/heads/

      0043ref-prefix refs/heads/0ee609e131c87726daca8374297c9fa651866186

      0042ref-prefix refs/tags/0ee609e131c87726daca8374297c9fa651866186

      0000'
    headers:
      content-length:
      - '229'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003d7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/heads/main

        003f660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/heads/stable

        003d72dcfbf373a9811f7925b5849512cb2645af9c97 refs/heads/work

        0000'
    headers:
      content-length:
      - '269'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z","html_url":"http://127.0.0.1:41507/alice/t11a650a-1/commit/0ee609e131c87726daca8374297c9fa651866186","commit":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/0ee609e131c87726daca8374297c9fa651866186","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-03T12:00:00Z"},"message":"Fix","tree":{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/trees/0ee609e131c87726daca8374297c9fa651866186","sha":"0ee609e131c87726daca8374297c9fa651866186","created":"2024-01-03T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/88fb42e887553930d832e1dbc284a18ec0c3dc92","sha":"88fb42e887553930d832e1dbc284a18ec0c3dc92","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '1111'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 72dcfbf373a9811f7925b5849512cb2645af9c97

      0032have 0ee609e131c87726daca8374297c9fa651866186

      0032have 660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0

      0032have 7b57c0cbbaa93e0bc7176e698684afb398af21ef

      0032have 88fb42e887553930d832e1dbc284a18ec0c3dc92

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '333'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjgBUEFDSwAAAAIAAAABlA14nJWNQQrCMBBF9zlF9oJMkskkASn2FK6n
        6URF25QQxeNb8AQu/uNtHr83EY0FoHjL3kUkysI0RTu7CdEnBzkWzMEHdGrjJmvXIEKQxDiTYwiW
        Zs4cXUCbQk6FyZtItE/xq99q0+O66vGnp1neBs7y4WV7yrG266BNgP2JAEAfdoDKdVnuvcv/pbrU
        9vgCRXw9CcEzn0bttrQXslmeeKuSjXT6IB4wMDA2AUswMDAw
    headers:
      content-length:
      - '207'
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

      001bref-prefix refs/heads/

      001dref-prefix refs/heads/v1

      001cref-prefix refs/tags/v1

      0000'
    headers:
      content-length:
      - '153'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003d7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/heads/main

        003f660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/heads/stable

        003d72dcfbf373a9811f7925b5849512cb2645af9c97 refs/heads/work

        003a88fb42e887553930d832e1dbc284a18ec0c3dc92 refs/tags/v1

        003c660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '387'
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

      001aref-prefix refs/tags/

      001fref-prefix refs/heads/work

      001eref-prefix refs/tags/work

      0000'
    headers:
      content-length:
      - '156'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003d72dcfbf373a9811f7925b5849512cb2645af9c97 refs/heads/work

        003a88fb42e887553930d832e1dbc284a18ec0c3dc92 refs/tags/v1

        003c660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/tags/v1.1

        003a0ee609e131c87726daca8374297c9fa651866186 refs/tags/v2

        003a7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/tags/v3

        0000'
    headers:
      content-length:
      - '379'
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

      001aref-prefix refs/tags/

      0023ref-prefix refs/heads/abcdef12

      0022ref-prefix refs/tags/abcdef12

      0000'
    headers:
      content-length:
      - '164'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41507/alice/t11a650a-1.git/git-upload-pack
  response:
    body:
      string: '00507b57c0cbbaa93e0bc7176e698684afb398af21ef HEAD symref-target:refs/heads/main

        003a88fb42e887553930d832e1dbc284a18ec0c3dc92 refs/tags/v1

        003c660fc4d3f027fa676ecc16b5b51ee8c3959dd9f0 refs/tags/v1.1

        003a0ee609e131c87726daca8374297c9fa651866186 refs/tags/v2

        003a7b57c0cbbaa93e0bc7176e698684afb398af21ef refs/tags/v3

        0000'
    headers:
      content-length:
      - '318'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/git/commits/abcdef12?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: abcdef12","url":"http://127.0.0.1:41507/api/swagger"}

        '
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41507/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41507/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:09:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t11a650a-1","full_name":"alice/t11a650a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1/languages","html_url":"http://127.0.0.1:41507/alice/t11a650a-1","url":"http://127.0.0.1:41507/api/v1/repos/alice/t11a650a-1","link":"","ssh_url":"root@localhost:alice/t11a650a-1.git","clone_url":"http://127.0.0.1:41507/alice/t11a650a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:09:44Z","updated_at":"2027-01-04T21:09:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
