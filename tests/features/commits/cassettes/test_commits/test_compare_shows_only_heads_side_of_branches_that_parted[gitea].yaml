interactions:
- request:
    body: '{"name":"t762c85c-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t762c85c-1","full_name":"alice/t762c85c-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/languages","html_url":"http://127.0.0.1:36401/alice/t762c85c-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1","link":"","ssh_url":"root@localhost:alice/t762c85c-1.git","clone_url":"http://127.0.0.1:36401/alice/t762c85c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:41Z","updated_at":"2027-01-04T21:15:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"41f0594e53b6d6a3e8d4fdcbaef1f088ec57ed21","last_committer_date":"2027-01-04T21:15:41Z","last_author_date":"2027-01-04T21:15:41Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/t762c85c-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/t762c85c-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/t762c85c-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/git/commits/41f0594e53b6d6a3e8d4fdcbaef1f088ec57ed21","sha":"41f0594e53b6d6a3e8d4fdcbaef1f088ec57ed21","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t762c85c-1/commit/41f0594e53b6d6a3e8d4fdcbaef1f088ec57ed21","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:41Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:41Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/info/refs?service=git-upload-pack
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

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0021ref-prefix refs/heads/stable

      0020ref-prefix refs/tags/stable

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        0000'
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 30dbbe6a8a2bdd637f017d547cdf39e10405a0ce

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0NDUBUEFDSwAAAAIAAAAHmA14nJWNSQoCMRAA73lF7oJkmXQ6IOL4kyTd
        raIzGUIUn6/gC6xTXYoanVmLR4gYknC0gEV89YUcperQmOqzA2ByYtWWO69DUxUkX7nkRIjgfJWA
        kUwQkGK9cEIOUwSVn+Paup7XVc8/PRC/rDnxOy/bg/etX47aRjOBw+9L78wXVduy3Mbg/0t1zvW+
        tT4+dahAo5cNeJyVy0sKAjEQRdF5VpG5IC+pfEHEXkpIVVSwu0OI4vIVXIF3dCZ3DhHN7G0KCN6T
        sGM0W5FgI1CMOOGa4ULmonoZsk3dJDZK2bnUgo05ChJRZgMiEsPia/UUWlTlOW/70Mu26eXHE8vL
        4CLvsvaHHPdxPWsT4UwOCdAHfFN1X9f7nPL/qRZmXXr/AEt7PmmXDniclctNCsIwEEDhfU4xe0Em
        adJJQEQ3gseYpjNatD/EqD2+gifwrb7Nq0UEpA1dq2obTpoD2uR94j5qJscpUKI2p5asNwsXmSpE
        R9T0IWgky6FJSNhxFO3JSVTJqoFdRGv4Wa9zgeM0wfHHXS8viwdZeVzusp3LZQ+W0AfvPCJs8JvJ
        8zgOtcr/pzkNK/CyGHOu8OYHdGW+ybT9AKv+RAKaEHiclY1BSgQxEEX3fYrsBamkklQCIs4BPERS
        +TUO2N1DbIc5vgPiAdx83uI9/jEBJ1qA7EsSgYqBug6JMriFwDrUuvWSq1+ubWI7XFCOqiPmytSq
        MHcpYs24crDMkalXVUp/ftdi8OZ9ahKsohQYR2gNvraBx3HtLZe0tO/jY5/utG3u9IsvAzdPb7i3
        9fqJ532eX50XijFlInJPj6FF93W9HAf+Xy7vmGe4r8vADzxXTuSaDXicnctdCgIhEADgd0/hexD+
        jgoR0TWih1FnKshcxF06fnuGvvdvDiJpmFkbR1DBZUanE1gdnAmRDCEy+uxVUkYsOOgzZS0cqy2U
        MdUYwdjCPoaqPANnbZlSJO8CCFznsw+5p77hpFvu8y5PlTZtL/TFtrzp2MfjLHVQzkICpeRB7UTp
        rb3mpL+yuK5t+QF5YEJXlw14nJXLSw7CIBAA0D2nYG9ipgWGITHGO7hzR2FGG21pCH4O4w08Ri+m
        V/DtX6vMGgF9sha5t9B5azhkIRQAw8Y5kmQ4xQGDWmLluemchLJJPMSQibA3SRz5DE5Qhs4IB2Jn
        Pap4b5dS9amsH72+53jTu8wPOvArTsuNt6We97rzYHsyPYDewI9KZZrG1vjvqI5jZv0s9foFv91C
        kZUKeJyVy0EKAjEMQNF9T9G9MCRjYjYizhk8QdOmKtiplCgeX2FO4F+9zfdhFmdOBlVqtqLEtSDP
        lUkEGJVqFlA86D5rSC+/9RGXdY3LxmOxN8LZPqk9Hzb1cT1FFCBEIIC4g18h99bu7vb/GS6ehn8B
        YsAxdSm/9jYJfv32Um6HyeWQS6d5jyQwMDA2AZcwMDAw
    headers:
      content-length:
      - '1116'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/commits/30dbbe6a8a2bdd637f017d547cdf39e10405a0ce/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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

      0032want 30dbbe6a8a2bdd637f017d547cdf39e10405a0ce

      0032want dcf8d3ceba9d88623cf587d05f6fb13fe98e5476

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkY2Y4ZDNjZWJhOWQ4ODYyM2NmNTg3ZDA1ZjZm
        YjEzZmU5OGU1NDc2MDAzNHNoYWxsb3cgMzBkYmJlNmE4YTJiZGQ2MzdmMDE3ZDU0N2NkZjM5ZTEw
        NDA1YTBjZTAwMDEwMDBkcGFja2ZpbGUKMDIwZgFQQUNLAAAAAgAAAAWYDXiclY1JCgIxEADveUXu
        gmSZdDog4viTJN2tojMZQhSfr+ALrFNdihqdWYtHiBiScLSARXz1hRyl6tCY6rMDYHJi1ZY7r0NT
        FSRfueREiOB8lYCRTBCQYr1wQg5TBJWf49q6ntdVzz89EL+sOfE7L9uD961fjtpGM4HD70vvzBdV
        27LcxuD/S3XO9b61Pj51qECjlw14nJXLSwoCMRBF0XlWkbkgL6l8QcReSkhVVLC7Q4ji8hVcgXd0
        JncOEc3sbQoI3pOwYzRbkWAjUIw44ZrhQuaiehmyTd0kNkrZudSCjTkKElFmAyISw+Jr9RRaVOU5
        b/vQy7bp5ccTy8vgIu+y9occ93E9axPhTA4J0Ad8U3Vf1/uc8v+pFmZdev8AS3s+aaYIeJwzNDAw
        MzFR8HMND2aYEnlllxavzZHSH/MuWAkvDKxhqewzhMgHuTq6+Lrq5aYwvExlqbp+tCK1yaZ2prYs
        S96yvPsVUEX5OSl6JRUlDKEVZ/Z/LBCV92fOV2EVKmVneF99ycQACBSKi5IZxPt6fzd2zXbnvh4k
        Z2b56WmJjakTAFkdMAyiAnicMzQwMDMxUUgsKNArqGQ4Yqrf7XYv5nbHhTPTpjaL3Xa6qzwDANGP
        DlNmgDV4nGtjTJuokAYAByACBX1fO/XXu5UVeDVrGQt4o4c0hL0wMDA2Ac8wMDAw
    headers:
      content-length:
      - '675'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/raw/.mailmap?ref=HEAD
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

      0032want 30dbbe6a8a2bdd637f017d547cdf39e10405a0ce

      0032have 178e8dfb818a9b470bd7521e3639f2e5743c3542

      0032have 5578ccbff170151f4f036f240512750700ef7bd2

      0032have e965047ad7c57865823c7d992b1d046ea66edf78

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '308'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzMGRiYmU2YThhMmJkZDYzN2YwMTdkNTQ3Y2Rm
        MzllMTA0MDVhMGNlMDAwMTAwMGRwYWNrZmlsZQowMTRkAVBBQ0sAAAACAAAAA5gNeJyVjUkKAjEQ
        AO95Re6CZJl0OiDi+JMk3a2iMxlCFJ+v4AusU12KGp1Zi0eIGJJwtIBFfPWFHKXq0JjqswNgcmLV
        ljuvQ1MVJF+55ESI4HyVgJFMEJBivXBCDlMElZ/j2rqe11XPPz0Qv6w58Tsv24P3rV+O2kYzgcPv
        S+/MF1XbstzG4P9Ldc71vrU+PnWoQKOmCHicMzQwMDMxUfBzDQ9mmBJ5ZZcWr82R0h/zLlgJLwys
        YansM4TIB7k6uvi66uWmMLxMZam6frQitcmmdqa2LEvesrz7FVBF+TkpeiUVJQyhFWf2fywQlfdn
        zldhFSplZ3hffcnEAAgUiouSGcT7en83ds12574eJGdm+elpiY2pEwBZHTAMNHicM9Qz5AIAAb4A
        mycbS4kcva27p/8WWjXDM86fN88wMDA2AW8wMDAw
    headers:
      content-length:
      - '429'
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

      0021ref-prefix refs/heads/stable

      0020ref-prefix refs/tags/stable

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        0000'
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

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0021ref-prefix refs/heads/stable

      0020ref-prefix refs/tags/stable

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        0000'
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t762c85c-1/commits/30dbbe6a8a2bdd637f017d547cdf39e10405a0ce/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 4, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MmU5ZTc5MTU1YTgxYjAxNjRmZGNiYTEyOGY4
        ZWE2YjBhOGM5ODg2MDAwMTAwMGRwYWNrZmlsZQowMTdlAVBBQ0sAAAACAAAAA5cOeJyVy00KwjAQ
        QOF9TjF7QSZp0klARDeCx5imM1q0P8SoPb6CJ/Ctvs2rRQSkDV2rahtOmgPa5H3iPmomxylQojan
        lqw3CxeZKkRH1PQhaCTLoUlI2HEU7clJVMmqgV1Ea/hZr3OB4zTB8cddLy+LB1l5XO6ynctlD5bQ
        B+88Imzwm8nzOA61yv+nOQ0r8LIYc67w5gd0Zb7JtP0Aq/5EAqYGeJwzNDAwMzFRCHJ1dPF11ctN
        YfgdkL5x3ec1Ure8zefu2X6xKPR+bYUhRFFearleSUUJQ2jFmf0fC0Tl/ZnzVViFStkZ3ldfMjEA
        AoXiomQGSdZfbCV7Lk228DjX5HjQbJO3nexzAKOKJr2lBHicMzQwMDMxUUgsKNArqGQoVy3W23gx
        tWZqjoLySf8Au1IBn6OGEBXFmSmpICVKMw9XVqhFTT39wnTJhg+7P0atDfUEADNQGtQ0yq7hL6S8
        3TsWF/bbqk9Znm0PMDAwNgHCMDAwMA==
    headers:
      content-length:
      - '478'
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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

      0032want 30dbbe6a8a2bdd637f017d547cdf39e10405a0ce

      0032have 9459d4ba2a0d3cc475f89ed03a13a1517c04798e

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzMGRiYmU2YThhMmJkZDYzN2YwMTdkNTQ3Y2Rm
        MzllMTA0MDVhMGNlMDAzNHNoYWxsb3cgODJlOWU3OTE1NWE4MWIwMTY0ZmRjYmExMjhmOGVhNmIw
        YThjOTg4NjAwMDEwMDBkcGFja2ZpbGUKMDM3YgFQQUNLAAAAAgAAAAyYDXiclY1JCgIxEADveUXu
        gmSZdDog4viTJN2tojMZQhSfr+ALrFNdihqdWYtHiBiScLSARXz1hRyl6tCY6rMDYHJi1ZY7r0NT
        FSRfueREiOB8lYCRTBCQYr1wQg5TBJWf49q6ntdVzz89EL+sOfE7L9uD961fjtpGM4HD70vvzBdV
        27LcxuD/S3XO9b61Pj51qECjlw54nJXLTQrCMBBA4X1OMXtBJmnSSUBEN4LHmKYzWrQ/xKg9voIn
        8K2+zatFBKQNXatqG06aA9rkfeI+aibHKVCiNqeWrDcLF5kqREfU9CFoJMuhSUjYcRTtyUlUyaqB
        XURr+Fmvc4HjNMHxx10vL4sHWXlc7rKdy2UPltAH7zwibPCbyfM4DrXK/6c5DSvwshhzrvDmB3Rl
        vsm0/QCr/kQCpgh4nDM0MDAzMVHwcw0PZpgSeWWXFq/NkdIf8y5YCS8MrGGp7DOEyAe5Orr4uurl
        pjC8TGWpun60IrXJpnamtixL3rK8+xVQRfk5KXolFSUMoRVn9n8sEJX3Z85XYRUqZWd4X33JxAAI
        FIqLkhnE+3p/N3bNdue+HiRnZvnpaYmNqRMAWR0wDKICeJwzNDAwMzFRSCwo0CuoZDhiqt/tdi/m
        dseFM9OmNovddrqrPAMA0Y8OU6YGeJwzNDAwMzFRCHJ1dPF11ctNYfgdkL5x3ec1Ure8zefu2X6x
        KPR+bYUhRFFearleSUUJQ2jFmf0fC0Tl/ZnzVViFStkZ3ldfMjEAAoXiomQGSdZfbCV7Lk228DjX
        5HjQbJO3nexzAKOKJr2lBHicMzQwMDMxUUgsKNArqGQoVy3W23gxtWZqjoLySf8Au1IBn6OGEBXF
        mSmpICVKMw9XVqhFTT39wnTJhg+7P0atDfUEADNQGtQ2eJzzSM3JyecCAAeLAf+/A3icy8nMS1Uw
        5MoBUUYQyhhCmUAoUwhlBqHMIZQFhLLkAgBXVRJAtwl4nC3MsQ2AIABFwZ4pHIGHIjqQhQlh/9KY
        /6rrbr7r2Sjzp4U9HKGHM4xwhTtQ1QcjnLDCCzPcsMOv1fIB8jsqn21DeJybzjiZcYI9c0lq3kS3
        QAAeNQRuPHic80jNyclXSExPzMzjAgAcDQQfNXicK85MSeUCAAXoAbDdqUlLHR6Ju4P31pradP8g
        t/S1MDAwNgGuMDAwMA==
    headers:
      content-length:
      - '1039'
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

      0021ref-prefix refs/heads/stable

      0020ref-prefix refs/tags/stable

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        0000'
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

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0021ref-prefix refs/heads/stable

      0020ref-prefix refs/tags/stable

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        0000'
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

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0021ref-prefix refs/heads/side/a

      0020ref-prefix refs/tags/side/a

      0000'
    headers:
      content-length:
      - '195'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003fbc8fe1f115a72f9e88ef34ec9219ade1859ba685 refs/heads/side/a

        0000'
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want bc8fe1f115a72f9e88ef34ec9219ade1859ba685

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
    uri: http://127.0.0.1:36401/alice/t762c85c-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiYzhmZTFmMTE1YTcyZjllODhlZjM0ZWM5MjE5
        YWRlMTg1OWJhNjg1MDAwMTAwMGRwYWNrZmlsZQowMTc4AVBBQ0sAAAACAAAAA5cNeJyVy0sOwiAQ
        ANA9p2BvYqYFhiExxju4c0dhRhttaQh+DuMNPEYvplfw7V+rzBoBfbIWubfQeWs4ZCEUAMPGOZJk
        OMUBg1pi5bnpnISySTzEkImwN0kc+QxOUIbOCAdiZz2qeG+XUvWprB+9vud407vMDzrwK07Ljbel
        nve682B7Mj2A3sCPSmWaxtb476iOY2b9LPX6Bb/dQpGmBnicMzQwMDMxUQhydXTxddXLTWF4mcpS
        df1oRWqTTe1MbVmWvGV59ysMIYryc1L0SipKGEIrzuz/WCAq78+cr8IqVMrO8L76kokBECgUFyUz
        7OUOZDXJv3bO4yljTJrDzr3ury3dAemiJBGlBHicMzQwMDMxUUgsKNArqGQ4Yqrf7XYv5nbHhTPT
        pjaL3Xa6qzzDEKKiODMlFaREaebhygq1qKmnX5gu2fBh98eotaGeAKRiHV/B64YFiLWsu0/WU7O2
        yReA3pUNMDAwNgHCMDAwMA==
    headers:
      content-length:
      - '472'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
