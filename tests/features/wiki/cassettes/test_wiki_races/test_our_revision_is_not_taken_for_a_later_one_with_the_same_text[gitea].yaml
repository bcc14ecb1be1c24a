interactions:
- request:
    body: '{"name":"t3041a42-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45609/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45609/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45609/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T20:58:52Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3041a42-1","full_name":"alice/t3041a42-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/languages","html_url":"http://127.0.0.1:45609/alice/t3041a42-1","url":"http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1","link":"","ssh_url":"root@localhost:alice/t3041a42-1.git","clone_url":"http://127.0.0.1:45609/alice/t3041a42-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T20:58:55Z","updated_at":"2027-01-04T20:58:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45609/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45609/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T20:58:52Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t3041a42-1","full_name":"alice/t3041a42-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/languages","html_url":"http://127.0.0.1:45609/alice/t3041a42-1","url":"http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1","link":"","ssh_url":"root@localhost:alice/t3041a42-1.git","clone_url":"http://127.0.0.1:45609/alice/t3041a42-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T20:58:55Z","updated_at":"2027-01-04T20:58:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"errors":["no such file or directory"],"message":"not found","url":"http://127.0.0.1:45609/api/swagger"}

        '
    headers:
      content-length:
      - '106'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","message":"Create
      Home","title":"Home"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c92ea80055cc84260ad8d540510520ed0b6a723e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"message":"Create
        Home\n"},"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c92ea80055cc84260ad8d540510520ed0b6a723e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"message":"Create
        Home\n"},"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c92ea80055cc84260ad8d540510520ed0b6a723e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:55Z"},"message":"Create
        Home\n"},"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":1,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"e1de70e9d9ab96f37e538f912e40b06f17d61ea1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"message":"Update
        Home\n"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":3,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '480'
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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: '00500e99b705a152b927b3295cec585f12c8a11f5515 HEAD symref-target:refs/heads/main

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

      0032want 0e99b705a152b927b3295cec585f12c8a11f5515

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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwZTk5YjcwNWExNTJiOTI3YjMyOTVjZWM1ODVm
        MTJjOGExMWY1NTE1MDAwMTAwMGRwYWNrZmlsZQowMGU2AVBBQ0sAAAACAAAAApMNeJyVjUEKwjAQ
        Rfc5xewFSTpNJgEREbyAN5jpTLHQmlKieHwLnsC/ew8ev21mUDIVXzJrbyzZWBFD0eh9kK6PrKJM
        hmNwK2/2bGARpaTeCMOgEkbiLlKnhGI5iI+JbcwlJ8ev9qgbXKvA7cPLOhucpMrFfnAc6nKGQGV/
        T4gJDn6f2+0ytWZ/h+4+vXn+AiFaPuqjAnicMzQwMDMxUfDIz03Vy01hWP5xDXtT0K6eEAuzPRM/
        +Mw60iq5CQDXig42VOpwsJUolINM03HuLMQQeO6mpDAwMDYBeTAwMDA=
    headers:
      content-length:
      - '326'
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

      0032want 0e99b705a152b927b3295cec585f12c8a11f5515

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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzN2EBUEFDSwAAAAIAAAAIkw14nJWNQQrCMBBF9znF7AVJOk0mARERvIA3
        mOlMsdCaUqJ4fAuewL97Dx6/bWZQMhVfMmtvLNlYEUPR6H2Qro+sokyGY3Arb/ZsYBGlpN4Iw6AS
        RuIuUqeEYjmIj4ltzCUnx6/2qBtcq8Dtw8s6G5ykysV+cBzqcoZAZX9PiAkOfp/b7TK1Zn+H7j69
        ef4CIVo+6pMNeJyVy1sKwjAUhOH3rOK8C5LTtLmAiAhuwB3kJBMstKaUKC7fgCtw3v6Br+0AuQw3
        TsWO2QtSsoWz9RKhc8LgtTj2A/PEaos7no3AHWiEHKIEW4zDZHwJPGDUojt32TIiq/hqj7rTtQrd
        PnHdFtBJqlzwi2Oq65nYhaCDNcbSQfep/q5za/gbqvv8jssXUl8/GZIOeJydjk0KwjAQRvc5xewF
        yU+bZEBEF4IX8ACTzAQLTVtKBI9vxBv47d4HD17bRQBjQI2ReBBKUYidM8ij1ibZYSROTEFcMWqj
        XZYGwcdiBT05n1PqXvHWaypDlmCxUEljMeySold7rjtc5ykL3N5Ut1ngRF+8yA+Pea1nMAF7gXfO
        w0H3qf7WqTX5S1aPjakJ3Ncq6gO+S0Uakw14nJWLQQrCMBAA73lF7oJsttkmCyIi+AF/sJusWLCm
        lCg+34IvcG4zMH018xFNlFCNEpXEUQSrhFspXBMRU1BLypjdIqs9uy+8DRmAqJQccQSpuVIECkAI
        VkFHSTiYk1e/t9Wfm/rLR+blYf6gTU/2k31p89GHxAw8DgP5HWy4rc5T7/b36K7TWx5f6tw+bpIL
        eJydi1sKwjAUBf+zivsvSG7bvEBEEcFt5HGKhYaUcAWXb8UdOH8zMNIBcgVuMrOdik/I2c5crE8R
        umQMXifHfmA2rOJLnq3TdV0y6P6OdVtBp/jVC356zK2eiV0IOthxNHTQO2qvdRHBX7O6dUQBPVqF
        +gBcvjZtowJ4nDM0MDAzMVHwyM9N1ctNYVj+cQ17U9CunhALsz0TP/jMOtIquQkA14oONqMCeJwz
        NDAwMzFR8MjPTdXLTWHwDf5ge+7iv5dCdrturl2zKOZBp0QLAOU9D2qjAnicMzQwMDMxUfDIz03V
        y01h6Imw2FstVtvo9tFS5vvRmEAVNZtVAMWIDGV0MzGxv/ZjQ8H7dPlfvzkpZQrVMDAwNgHoMDAw
        MA==
    headers:
      content-length:
      - '913'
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

      0032want a7f1ac078252ba8c543836bc91f04c9ac48519b2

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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDMBUEFDSwAAAAIAAAABsAJ4nNNViK6IVUjk0lWIVohVSILSyVA6hQsA
        eewHHwGvVrkT82w8L3G+OkUI/jn0YC0wMDA2AeUwMDAw
    headers:
      content-length:
      - '90'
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

      0032want 8c5838bd7b167d8146f1391cf7c55c5124263caa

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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDUBUEFDSwAAAAIAAAABsAJ4nNNViFaIVUjk0lWIrohVSALRQH4ylE7h
        AgB3LAcfHwOJcatdVHJRJK/eeykw2cnYZTAwMDYBJDAwMDA=
    headers:
      content-length:
      - '92'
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

      0032want 4d53f03dced1fee9123ebad9adaca25ce0891884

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
    uri: http://127.0.0.1:45609/alice/t3041a42-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDABUEFDSwAAAAIAAAABsAJ4nNNViFaIVUjk0gXTSVA6GUqncAEAb/QG
        x1eiOpl9AVUeHSk/3YEltFZb/YwwMDA2AbEwMDAw
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"0e99b705a152b927b3295cec585f12c8a11f5515","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:56Z"},"commiter":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:56Z"},"message":"Rival"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":5,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"0e99b705a152b927b3295cec585f12c8a11f5515","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:56Z"},"commiter":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:56Z"},"message":"Rival"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":5,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '464'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gWyBdIGMKLSBbIF0gZAo=","message":"Restore
      edits made at the same time (based on blob a7f1ac0782)","title":"Home"}'
    headers:
      content-length:
      - '155'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"4f17b5b8a0f48a53d6248c7678e6f2f72079fcd6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"message":"Restore
        edits made at the same time (based on blob a7f1ac0782)\n"},"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":6,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '531'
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t3041a42-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t3041a42-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"4f17b5b8a0f48a53d6248c7678e6f2f72079fcd6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:56Z"},"message":"Restore
        edits made at the same time (based on blob a7f1ac0782)\n"},"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gWyBdIGMKLSBbIF0gZAo=","commit_count":6,"sidebar":"","footer":""}

        '
    headers:
      content-length:
      - '531'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
