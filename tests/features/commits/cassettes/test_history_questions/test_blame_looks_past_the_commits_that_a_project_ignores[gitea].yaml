interactions:
- request:
    body: '{"name":"t18cf218-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18cf218-1","full_name":"alice/t18cf218-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/languages","html_url":"http://127.0.0.1:40153/alice/t18cf218-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1","link":"","ssh_url":"root@localhost:alice/t18cf218-1.git","clone_url":"http://127.0.0.1:40153/alice/t18cf218-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:38Z","updated_at":"2027-01-04T21:08:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"83b016b627aff30941875bca9da01d513203cef3","last_committer_date":"2027-01-04T21:08:38Z","last_author_date":"2027-01-04T21:08:38Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:40153/alice/t18cf218-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:40153/alice/t18cf218-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/contents/placeholder?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:40153/alice/t18cf218-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/commits/83b016b627aff30941875bca9da01d513203cef3","sha":"83b016b627aff30941875bca9da01d513203cef3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t18cf218-1/commit/83b016b627aff30941875bca9da01d513203cef3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:38Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/tags/main
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: main","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","message":"Format","url":"http://127.0.0.1:40153/alice/t18cf218-1/commit/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-02T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '710'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/commits/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","sha":"c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t18cf218-1/commit/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/commits/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"message":"Format","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/trees/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","sha":"c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/commits/a13dfd5610904779ce11a424c1225472df98776f","sha":"a13dfd5610904779ce11a424c1225472df98776f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-length:
      - '1151'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/commits?files=false&limit=1&page=2&sha=main&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/commits?files=false&limit=1&page=2&sha=main&stat=true&verification=false>;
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/commits/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 6, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/git/commits/c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a.diff
  response:
    body:
      string: 'diff --git a/a.py b/a.py

        index 73cdb8b..1337a53 100644

        --- a/a.py

        +++ b/a.py

        @@ -1 +1 @@

        -a=1

        +a = 1

        '
    headers:
      content-length:
      - '101'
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
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: '0050c8e88ac3af81fc7b386c4419d408d5e3a3d7ea6a HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: '00506a24dd061c4cb4f05b6f08483d31a8f0f117888c HEAD symref-target:refs/heads/main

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

      0032want 6a24dd061c4cb4f05b6f08483d31a8f0f117888c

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
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNzEBUEFDSwAAAAIAAAAGmg14nJ2MQQrCMBBF9zlF9oIkmThJQEQX7r3C
        ZDKhhdaWmoLHN+IN/Lv3ef+3TURDcASFjQf0XILkiOwCQ0Z02VjGiqUiVLXSJs+mOUqMxEA12soh
        Q/e9t6l4E8tJoJ8FISRFexuWTd+mkUXf3zSvk+gzffEqPzzyMl+0DSmZhMkZfTA9qrfz2Jr8NVaP
        /TV8AEtuQhKWDXiclctBCgIxDEDRfU/RvSBJp9M0IOJsvEdsUxXsdChVPL6CJ/Cv3uaPrmodBZch
        YvJRtBTOHpC4TBNcMKaQIoors7LZpOs6rOCUS54DAoMn4qSI4p1P6NzsyeXCkSgUI89xa90u62qX
        Hw9ZXwgnfUvdHrpv/Xq0SOCRQwSwO/hmUqv1Pob+f5pz61XGB/h8PjOVCniclYtBCsIwEADvecXe
        Bdltt6mClPYVnpPsthZMU8IqPt+CL3BOw8BYVQXm6BOzXLG5CM2JmLkJIl1UjW0bjjL71HkXXvYo
        FaZtg+mnN9E34aifkPennktdBqAemQgZEU544FLJeTXT/093r6vpF1e0MXOiBXicMzQwMDMxUdBL
        zyzRTcpJzE3VzUzPyy9K1S1KLStmmHqqNLB950yLzMXMHxVadea/sjVWMYToSNQrqGQQNl9qcPrg
        3lqFdY9u8MuLe01scqwFAKxOHkagAnicMzQwMDMxUUjUK6hkEDZfanD64N5ahXWPbvDLi3tNbHKs
        BQCm/guVoAJ4nDM0MDAzMVFI1CuoZCg+u2PPiWK/B7/On3xvaHfvsdyK6psA0vMPsN91vXi5PWgI
        WXo6mVHY/oI38D0wMDA2AZcwMDAw
    headers:
      content-length:
      - '648'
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

      0032want 6a24dd061c4cb4f05b6f08483d31a8f0f117888c

      0032have 95ca755187b9993869a303f120852c9fea3d3324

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
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2YTI0ZGQwNjFjNGNiNGYwNWI2ZjA4NDgzZDMx
        YThmMGYxMTc4ODhjMDAwMTAwMGRwYWNrZmlsZQowMTIyAVBBQ0sAAAACAAAAA5oNeJydjEEKwjAQ
        Rfc5RfaCJJk4SUBEF+69wmQyoYXWlpqCxzfiDfy793n/t01EQ3AEhY0H9FyC5IjsAkNGdNlYxoql
        IlS10ibPpjlKjMRANdrKIUP3vbepeBPLSaCfBSEkRXsblk3fppFF3980r5PoM33xKj888jJftA0p
        mYTJGX0wPaq389ia/DVWj/01fABLbkISogV4nDM0MDAzMVHQS88s0U3KScxN1c1Mz8svStUtSi0r
        Zph6qjSwfedMi8zFzB8VWnXmv7I1VjGE6EjUK6hkEDZfanD64N5ahXWPbvDLi3tNbHKsBQCsTh5G
        NnicS1SwVTDkAgAErAEahsy3+cbUcuYLLENjXL7JJgpPPTAwMDYBjDAwMDA=
    headers:
      content-length:
      - '386'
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

      0032want 73cdb8bcc8734ee0facfc9ef313edee31ea87bd9

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwMzEBUEFDSwAAAAIAAAABNHicS7Q15AIAAqsA2niW3TXt+MJV3J76d04u
        ds+nrkgwMDA2AbUwMDAw
    headers:
      content-length:
      - '72'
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

      0032want 95ca755187b9993869a303f120852c9fea3d3324

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:40153/alice/t18cf218-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwN2UBUEFDSwAAAAIAAAABtgd4nI3Byw2AIAwA0HsTdmjCApIi1GPlswd6
        UKNCouwfV/A9jbk9d+n9qJuCwIlZAklmk4OfiV2w1kzRDhzHRELRJ3GCqHG5ynoqMD8pqK1jwXcv
        Cj61Mhtd65dYaNcMRtVqIcUsROd8VeQQMzAwMDYBVDAwMDA=
    headers:
      content-length:
      - '149'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t18cf218-1/commits/a13dfd5610904779ce11a424c1225472df98776f/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 6, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
version: 1
