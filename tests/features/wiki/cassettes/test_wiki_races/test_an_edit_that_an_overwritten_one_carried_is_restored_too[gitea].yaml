interactions:
- request:
    body: '{"name":"t9e480ae-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45609/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45609/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45609/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T20:58:52Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e480ae-1","full_name":"alice/t9e480ae-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/languages","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1","url":"http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1","link":"","ssh_url":"root@localhost:alice/t9e480ae-1.git","clone_url":"http://127.0.0.1:45609/alice/t9e480ae-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T20:58:53Z","updated_at":"2027-01-04T20:58:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45609/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45609/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T20:58:52Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9e480ae-1","full_name":"alice/t9e480ae-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/languages","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1","url":"http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1","link":"","ssh_url":"root@localhost:alice/t9e480ae-1.git","clone_url":"http://127.0.0.1:45609/alice/t9e480ae-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T20:58:53Z","updated_at":"2027-01-04T20:58:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/new
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"b4333a0732965ab73b74453d77c8b7472e854fef","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:53Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:53Z"},"message":"Create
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"ac539b51ec4d87842f8697e6b40ec2d13a8bd990","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:53Z"},"commiter":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:53Z"},"message":"Rival"},"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","commit_count":3,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"ac539b51ec4d87842f8697e6b40ec2d13a8bd990","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:53Z"},"commiter":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T20:58:53Z"},"message":"Rival"},"content_base64":"LSBbIF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","commit_count":3,"sidebar":"","footer":""}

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
    body: '{"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","message":"Update
      Home","title":"Home"}'
    headers:
      content-length:
      - '104'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c71133b328cd68ee4deaf108e66a81247bc87c66","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"message":"Update
        Home\n"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","commit_count":5,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: '0050c71133b328cd68ee4deaf108e66a81247bc87c66 HEAD symref-target:refs/heads/main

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

      0032want c71133b328cd68ee4deaf108e66a81247bc87c66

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjNzExMzNiMzI4Y2Q2OGVlNGRlYWYxMDhlNjZh
        ODEyNDdiYzg3YzY2MDAwMTAwMGRwYWNrZmlsZQowMGU5AVBBQ0sAAAACAAAAApIOeJydi0sKwjAQ
        QPc5xewFmTR/ENGF4AU8wHRmggVjS4ng8a14A9/uPXh9VYUoIliHVGSs6lmsBE5RuQ6cMjmx5HMJ
        TsxCqz47DIHCiGxTRgmRUXMVVB/TlmR0aklsdpEMvfp9XuH8mFjh8qa2PBQO9NWT/nTPczuCTaVg
        ic552OGG2Wqbete/ZnNbhLrCdW5qPsqdRNyjAnicMzQwMDMxUfDIz03Vy01hkOr6fDRO9KHVwiXO
        njNmT9N1uvA1EgDREQ3pOhop3bW06a3xfGU+ksumAWlKeTAwMDYBSzAwMDA=
    headers:
      content-length:
      - '329'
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

      0032want c71133b328cd68ee4deaf108e66a81247bc87c66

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzZDMBUEFDSwAAAAIAAAAKkg54nJ2LSwrCMBBA9znF7AWZNH8Q0YXgBTzA
        dGaCBWNLieDxrXgD3+49eH1VhSgiWIdUZKzqWawETlG5DpwyObHkcwlOzEKrPjsMgcKIbFNGCZFR
        cxVUH9OWZHRqSWx2kQy9+n1e4fyYWOHyprY8FA701ZP+dM9zO4JNpWCJznnY4YbZapt6179mc1uE
        usJ1bmo+yp1E3JMNeJyVi0sKAjEQBfc5Re8FyafTSYOICF7AG3SSFgccMwxRPL4DnsC3q6LeWFWh
        oRBZjr5Ry9ZKRS/qOIecmKoExaTRBWcWWfU5QGoMXKLTii2njP6WiZNSQavVNxckl8ZsjbzGva9w
        7gUuH5mXh8Kh9HLSH+xrn4/g0pYyhYCws9vMZudpDP37aK7TWx5fgFs9/pMNeJyVi1sKwjAQAP9z
        ivwLsnk0m4CICF7AG+wmGyy0poQoHt+CJ3D+ZmBGF9HACSJxZnDW+gLGo6eMDB7ApYK2Gpt9MGqj
        Ls+hawbkKKZYngQzxcoQQyCabN0/E0vA6ktQ9BqP1vW1sb59aN0W0SdufJGfHHNbz9pgSpCCc04f
        YEftdZ3HkL9HdZ/ftHwByp0+ipMNeJyVjFEKwjAQRP9ziv0XpE2y3S6IiOAFvMFuusVCa0qI4vEN
        eALna97Am1rMIHoTRa+GhIk4ivhJ+jklngiRsVcjZT+6XYo9K2gMIUhHwfOAohSUYsQwEaWxVfI2
        YpxtdvKqj1zgmhVuH9n21eCkWS/2g2PK2xl6Yu54aJdw6FpcW7elVvtbdPflLesX2vU+YJILeJyd
        i1sKwjAUBf+zivsvSG7T5gEiighuI49TLDSkhCu4fCvuwPmbgZEOkCtw4zTbsfiEnO3MxfoUoUvG
        4HVy7AfmiVV8ybN1uq5LBt3fsW4r6BS/esFPj7nVM7ELQQdrjKGD3lF7rYsI/prVrSMK6NEq1Adb
        8DZpowJ4nDM0MDAzMVHwyM9N1ctNYZDq+nw0TvSh1cIlzp4zZk/TdbrwNRIA0REN6aMCeJwzNDAw
        MzFR8MjPTdXLTWFYt5pvr+1jxg88GQYOrqHix/NO2S0HAMXXDIajAnicMzQwMDMxUfDIz03Vy01h
        UJv86Vbgjol93tvDT+xoSPzX2b15MQDh1Q+nowJ4nDM0MDAzMVHwyM9N1ctNYeiJsNhbLVbb6PbR
        Uub70ZhAFTWbVQDFiAxlowJ4nDM0MDAzMVHwyM9N1ctNYfAN/mB77uK/l0J2u26uXbMo5kGnRAsA
        5T0PahudvGesfqKe/uAYB07Vmc763/kwMDA2AQkwMDAw
    headers:
      content-length:
      - '1002'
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

      0032want 1a8af3c55e15e13aa1a44349989b962d42d0f559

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDUBUEFDSwAAAAIAAAABsAJ4nNNViK6IVUjk0lWIVohVSALRQH4ylJ/C
        BQB+ZAd3MTcALKWviwRna4frWYw2XXEmqDAwMDYBpDAwMDA=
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

      0032want aeab0ebd3de301f00c683040455517c76eca3ea7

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDUBUEFDSwAAAAIAAAABsAJ4nNNViFaIVUjk0lWIrohVSALRQH4ylJ/C
        BQB45Ad3LnDAHNSZAxD0jFPLJ+FzDjd1GjAwMDYB9jAwMDA=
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

      0032want 2693f2da51b8918e4bb757c8b88061fe898bb3a3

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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNDMBUEFDSwAAAAIAAAABsAJ4nNNViFaIVUjk0gXTSSC6IlYhGcpP4QIA
        dGwHHxZa1esVobGy6y+vKmyRSIegVGIwMDA2AUswMDAw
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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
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
    uri: http://127.0.0.1:45609/alice/t9e480ae-1.wiki.git/git-upload-pack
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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c71133b328cd68ee4deaf108e66a81247bc87c66","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"message":"Update
        Home\n"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","commit_count":5,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"c71133b328cd68ee4deaf108e66a81247bc87c66","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"message":"Update
        Home\n"},"content_base64":"LSBbeF0gYQotIFsgXSBiCi0gW3hdIGMKLSBbIF0gZAo=","commit_count":5,"sidebar":"","footer":""}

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
    body: '{"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gW3hdIGMKLSBbeF0gZAo=","message":"Restore
      edits made at the same time (based on blob 1a8af3c55e)","title":"Home"}'
    headers:
      content-length:
      - '155'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"da3930a6602ac1b638bf98c56a89cf4a226821cf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"message":"Restore
        edits made at the same time (based on blob 1a8af3c55e)\n"},"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gW3hdIGMKLSBbeF0gZAo=","commit_count":6,"sidebar":"","footer":""}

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
    uri: http://127.0.0.1:45609/api/v1/repos/alice/t9e480ae-1/wiki/page/Home
  response:
    body:
      string: '{"title":"Home","html_url":"http://127.0.0.1:45609/alice/t9e480ae-1/wiki/Home","sub_url":"Home","last_commit":{"sha":"da3930a6602ac1b638bf98c56a89cf4a226821cf","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"commiter":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T20:58:54Z"},"message":"Restore
        edits made at the same time (based on blob 1a8af3c55e)\n"},"content_base64":"LSBbeF0gYQotIFt4XSBiCi0gW3hdIGMKLSBbeF0gZAo=","commit_count":6,"sidebar":"","footer":""}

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
