interactions:
- request:
    body: '{"name":"te417ab6-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:44853/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:44853/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:44853/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:30:55Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"te417ab6-1","full_name":"alice/te417ab6-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/languages","html_url":"http://127.0.0.1:44853/alice/te417ab6-1","url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1","link":"","ssh_url":"root@localhost:alice/te417ab6-1.git","clone_url":"http://127.0.0.1:44853/alice/te417ab6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:30:56Z","updated_at":"2027-01-04T19:30:56Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"5235eb6827b91fa92575f77b8f328ddfeab19fd7","last_committer_date":"2027-01-04T19:30:56Z","last_author_date":"2027-01-04T19:30:56Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:44853/alice/te417ab6-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:44853/alice/te417ab6-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/contents/placeholder?ref=main","git":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:44853/alice/te417ab6-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/git/commits/5235eb6827b91fa92575f77b8f328ddfeab19fd7","sha":"5235eb6827b91fa92575f77b8f328ddfeab19fd7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:44853/alice/te417ab6-1/commit/5235eb6827b91fa92575f77b8f328ddfeab19fd7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:30:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:30:56Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/api/v1/repos/alice/te417ab6-1/raw/.mailmap?ref=HEAD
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 27a6b5b8ff061108aa64cb12f8953112dbe9ef30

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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2ODUBUEFDSwAAAAIAAAARmQ14nJ3LQQrCMBBA0X1Okb0gmUkyTUFEiheZ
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
        zvpOdXvo0Pr15HEPEREigN/BN3dptd7N9P/TzZa6fQCqxDAzoQZ4nDM0MDAzMVHQy03MzMlNLGC4
        FXXHYjqnFSv3k/5JE3emKpxXXuZhYgAECin5ycUMX5WZ913607xp6sbZwhcrF76vmnX8G0S6uCiZ
        Qbyv93dj12x37utBcmaWn56W2Jg6AQApnSeyoAJ4nDM0MDAzMVFI1MtNYZCR2ftqiZs01+G3diZM
        S1xSFhTEVAAAnH8K8qICeJwzNDAwMzFRSCwo0CuoZDhiqt/tdi/mdseFM9OmNovddrqrPAMA0Y8O
        U+kBgEF4nEtMnOArYsQd//fK3hQV13nG+4/OvBd5mP/ENACNEQwAogJ4nDM0MDAzMVFILCjQK6hk
        YH/3q8tJnfXBhfL/YVtTmk7PSQzVAwDQ2Q3xpQZ4nDM0MDAzMVHQy03MzMlNLGC4FXXHYjqnFSv3
        k/5JE3emKpxXXuZhCFGTWFCgV1DJwP7uV5eTOuuDC+X/w7amNJ2ekxiqZ2IABAop+cnFDF+Vmfdd
        +tO8aerG2cIXKxe+r5p1/BsAecsqbaUGeJwzNDAwMzFR0MtNzMzJTSxguBV1x2I6pxUr95P+SRN3
        piqcV17mYQhRk1hQoFdQybCnPbvnJ/f2/tVnbTY+2hge3/4t5pyJARAopOQnFzN8VWbed+lP86ap
        G2cLX6xc+L5q1vFvALZCK/1kgFp4nEt1m+AGAAPQAYJkfHicS3Wb4AYAA9ABgqYEeJwzNDAwMzFR
        0MtNzMzJTSxguBV1x2I6pxUr95P+SRN3piqcV17mYQhRk1hQoFdQyXDEVL/b7V7M7Y4LZ6ZNbRa7
        7XRXeQYAbIAbl7ymRXgcK/Ggf3YnenWm/JranpowMDA2ATEwMDAw
    headers:
      content-length:
      - '1692'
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

      0032want f7dcbec1ba2b5a25bb5d91a74800e704850c1b94

      000ddeepen 1

      001ffilter blob:limit=33554433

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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmN2RjYmVjMWJhMmI1YTI1YmI1ZDkxYTc0ODAw
        ZTcwNDg1MGMxYjk0MDAzNHNoYWxsb3cgMjdhNmI1YjhmZjA2MTEwOGFhNjRjYjEyZjg5NTMxMTJk
        YmU5ZWYzMDAwMDEwMDBkcGFja2ZpbGUKMDM0YgFQQUNLAAAAAgAAAAqZDXicnctBCsIwEEDRfU6R
        vSCZSTJNQUSKF5lJplqwpoRUPL49g3/9fm+qlkcn2Wd1WMgjZgEofhhFnAJLToWzxJnJbNz03S0y
        aCAOKfHgKMVDoWIc1QPJLEQBmaOfDe/9WZudqthpX15Fm70U/QDc9Mvr9tJzbY+rhcEFwpScsyd3
        ZHJd16V3/WM191Y3u/Qf0X5AnZUQeJyVi0FqAzEQBO/7Ct0DpndGGkkQTPyAPGIkjexAdtcIJeT5
        MYQ8wJeiDlVzmDmF5kSZWcmQOeZeGd7WLlEb9QRBDNzLctdh+3TcpZQeWwpeNQdulDXUSqlzU6UA
        6laQ5L+PkNoopSxSJNaQYa0DnBI8VEyEVy6FFv2at2O4y767y5++Nvte8WY/ut0/7XSM69mtEd4H
        AeBeHsBSj237mNOeP5d3G1f7BZqkS6WhBnicMzQwMDMxUdDLTczMyU0sYLgVdcdiOqcVK/eT/kkT
        d6YqnFde5mFiAAQKKfnJxQxflZn3XfrTvGnqxtnCFysXvq+adfwbRLq4KJlBvK/3d2PXbHfu60Fy
        ZpafnpbYmDoBACmdJ7KyA3icc8zLU3AsLcnIL1KwSUktMzRwSK1IzC3ISdXLL0q3U7BxcQ0zRhHi
        AgC0KhDloAJ4nDM0MDAzMVFI1MtNYZCR2ftqiZs01+G3diZMS1xSFhTEVAAAnH8K8j94nNPVzS8t
        KSgtsfXx9PUM4QIAKQEE0qICeJwzNDAwMzFRSCwo0CuoZDhiqt/tdi/mdseFM9OmNovddrqrPAMA
        0Y8OU7cJeJwtzLENgCAARcGeKRyBhyI6kIUJYf/SmP+q626+69ko86eFPRyhhzOMcIU7UNUHI5yw
        wgsz3LDDr9XyAfI7Kp+lBnicMzQwMDMxUdDLTczMyU0sYLgVdcdiOqcVK/eT/kkTd6YqnFde5mEI
        UZNYUKBXUMnA/u5Xl5M664ML5f/DtqY0nZ6TGKpnYgAECin5ycUMX5WZ913607xp6sbZwhcrF76v
        mnX8GwB5yypt4AKAMHicm844m1EiJzMvVcGQC0wZcfl4+nqGKNgqGBlMFGkGAJZACNqUU9kyH72z
        mPPtFtMaZHBa6KYwMDAwNgF5MDAwMA==
    headers:
      content-length:
      - '991'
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

      0032want bc876b8cf90bb78fabcd3cb1e2b1575f87f65cce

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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNzUBUEFDSwAAAAIAAAABuwl4nMvJzEtVMOTKAVFGXD6evp4hCrYKhgYQ
        ERMIZQqhzCCUOYSygFCWEAqmwxBqlqERlDaG0lCjDKFmGUINM4SaZgg1zhBqnpEBFwA7DysBHh/1
        yy/ag3Psqv6Xqjwu281phzAwMDYBWjAwMDA=
    headers:
      content-length:
      - '140'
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
    uri: http://127.0.0.1:44853/alice/te417ab6-1.git/git-upload-pack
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
version: 1
