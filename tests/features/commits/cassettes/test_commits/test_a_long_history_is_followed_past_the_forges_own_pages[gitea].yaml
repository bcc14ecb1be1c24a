interactions:
- request:
    body: '{"name":"tbd647fe-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tbd647fe-1","full_name":"alice/tbd647fe-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/languages","html_url":"http://127.0.0.1:36401/alice/tbd647fe-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1","link":"","ssh_url":"root@localhost:alice/tbd647fe-1.git","clone_url":"http://127.0.0.1:36401/alice/tbd647fe-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:37Z","updated_at":"2027-01-04T21:15:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"c1022658eecf24949b7c253e396317a059faa547","last_committer_date":"2027-01-04T21:15:37Z","last_author_date":"2027-01-04T21:15:37Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/tbd647fe-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/tbd647fe-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/tbd647fe-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/git/commits/c1022658eecf24949b7c253e396317a059faa547","sha":"c1022658eecf24949b7c253e396317a059faa547","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tbd647fe-1/commit/c1022658eecf24949b7c253e396317a059faa547","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:37Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:37Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/alice/tbd647fe-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/tbd647fe-1.git/git-upload-pack
  response:
    body:
      string: '005034bb589b3c2d820fa6305b4dabe01cede6fa61d6 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/raw/.mailmap?ref=HEAD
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

      0032want 34bb589b3c2d820fa6305b4dabe01cede6fa61d6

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
    uri: http://127.0.0.1:36401/alice/tbd647fe-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjI4NzABUEFDSwAAAAIAAABslw14AZWLSQoCMRAA73lF7oJ0J9NZQAbn4EOy
        dOuAsxCi+HwHfIF1qbpUb8w6QWY7GI/JZIziqyG2Yim7SME7QEZnnFS1p8Zr1zWTcBCyksxQY6YS
        M1ItQIejpOCRC0dW6dUfW9PTuurpl5fKb4Qrf9KyP/m8tfuo0UNwIToAfYIDVbZlmXvn/091q3PX
        NHwBDWM/b5cNeAGVi0kKAjEQAO95Re6CdLZOAjI4Bx/Sk3TrgLMQovh8B3yBdSooqjdm7SX4CQxA
        QDKZo5NkarSREiWegg0mRiQUtVPjtWuUbEvxJReSIzhxwVeECYVyxZIzFQ9oSNGrP7amx3XV408v
        ld8GrvyhZX/yeWv3QZsICcFZAH2CA1W2ZZl75/9Pdatz18F9AaZNPraXDXgBlctLCsIwEIDhfU6R
        vSCTRzMJSLELDzLJTLRgH4QoHt+CJ/Bf/ZuvNxENbL0RrlirdYXQGXQhlQiRMmYPvgYYPFm1U5O1
        60KGLQqWbMlFT1JSTFh8hjg4ziGlgMwuKnr1x9b0tK56+u2F5W3gKh9a9qect3YftcHDmRAB9AmO
        VNmWZe5d/pfqxnPXg/0Cxuk+xpcNeAGVi0sKAjEQRPc5Re8F6c6kZxIQcRYeJOl0VHA+hCge34An
        sCh4tXjVqiokUpHgbW/y1k9WY0CmyVIOWgY7khfWTGaPVdcGIoWcC0iFOcWE2m0eJJINHDstl5EV
        i4mvdt8qzOsK82+esr4JL/qJy/7U41ZvZ6AJvRvQIcIBe4xsy/JoTf9/mmt+NGD6Ao1JPnGXDXgB
        lYtLCgIxDED3PUX3gqTT1LQg4iw8SNqkOuB8KFU8vgOewM3jweP1pmrRS0qFUgqZWKRWpuIoDCyF
        kWuOOSqSBrNx06VbX105hZCEUDXuQYiZhzoklMA5DBE9VhDDr/5Ymx2XxY4/PYu+HVz1w/P21OPa
        7hfrCKJHBAB72AGmrPM89a7/n+YmU7cBvpnkP+iXDXgBlctLCgIxDIDhfU/RvSDpI2kKIs7Cg0zT
        jA44D0oVj6/gCfxX3+bvTdXWwpqdCwAomApnDg6UQFhBkUmllhyJzD42XbsNpRKiTFOSkJlSCo68
        VAKP5LhQnpSlRG/GZ79vzQ7raocfT1VfDi76Hpf9ocet3c7WJWCPiQDsAb4Z2ZZl7l3/P821zt3G
        /AFVDz4jlw14AZXLSwrCMBCA4X1Okb0gM3kHpNiFB0lmplqwD0IUj2/BE/ivvs3fm4iOzooQiDXV
        eghENWQDEzEVWyMEk9GlKE7tpcnaNQWklAOWeMADA4Wp5JBwSpVr8sjWk+Gqyqs/tqbHddXjjxeW
        N8JVPmXZn3Le2n3QGCFhRAOgT3CkaFuWuXf5/1Q3nrt26QvNOz7Wlw14AZWLSwoCMQxA9z1F94Kk
        aZtmQMRZeJB0mqrgfChVPL4DnsC3ejx4valaH0quFAtmCuBzxAS1DjEJTZ6LyxwTAdZqNmm6dIvk
        aJBMwrJXQspeMKRQh1Q4QkRWKTmokVe/r82Oy2LHn56Kvh1c9CPz9tTj2m5n6xIwcGAAe4AdM63z
        /Ohd/z/NtTy6DekLnW4+nJcNeAGVjkkKAjEQAO95Re6CdMbO0iDiHHxIJ+nWAWchRPH5DvgC61SX
        gupNxEZCYoISa1CqGL3XkBAZJNfkQ4SQOUP2ZuMmS7d4IlFXhpQRU/VAOhQXdJAcuSgzcXWKTIZf
        /bE2Oy6LHX96rvJ2cJUPz9tTjmu7X6yLEIkSAtgD7JiyzvPUu/xfmlud9r/wBQpvP3eXDXgBlYtL
        CgIxEAX3OUX2gnS6O2YCIs7Cg3SSjg44H0IUj++AJ/AtioLi9aZqiQOG6IfMKQ0RJRUEydlzqhU9
        oABEYp/NJk2Xbik5Gir7sBdR4JNDjsL7SKUqkU81FJeMvPpjbXZcFjv+9Fz07eCqH5m3px7Xdr9Y
        FyBEhwBgDzvA5HWep971/6e5lalb9l9ccj4rlw14AZXLTQoCMQxA4f2contBkjaTtiDiLDxI2qY6
        4PxQqnh8BU/gW32b15uqkSgREVlSLYhZSYCieBEeybElG9A6b8OwS9O1mzFXyJVdRRRXUogM3jr0
        iRxxxARJGRXzIM9+35qZ1tVMP56KvhAu+pZlf+hxa7ezQQ8+2JEBzAG+DXlblrl3/f8crmXuhugD
        M0Y92pcNeAGVy00KAjEMQOH9nKJ7QdKmbTog4iw8SExSFZwfShWPr+AJfKtv83ozcyI1pVwxjKo1
        x5JNVdFDNgITlHrhVDTGYeNmS3dSQgycWYiKVU2oCoYQPPIoVC0xYaGcBn7229rctCxu+vGg9vJw
        sjfP28P2a7senScgwjEAuB18G2Sd53vv9v85nPXeXcQPX/w/jpcNeAGVy00KAjEMQOF9T9G9IEkz
        bVMQcRYepJ2kOuD8UKp4fAVP4Ft9m9ebqgUpuQBV1BpZogd0TKIEqWAAIcyVxadk9tx07ZYLTaJx
        qpH8gIjBVwyMIaRCLvJQk7LnFEx+9vvW7LiudvzxJPpCuOg7L/tDj1u7nS1GiME7BrAH+GambVnm
        3vX/01xl7nZwH1b6PeiXDXgBlYzNCsIwEITveYrcBck22bQBKfbgg2x3N1qwP4QoPr4Bn8BhGObw
        zdSiamWYUWHwUWeMCF44tWwGTjEyUuo7EsrmoKJbbXzMCL3rcgZQ8uRZiHEgZG60T2HmkKUz9KqP
        vdhp2+z0qxfRN7irfmg9nnrey3207anHGINz9uSaDO/rutSq/y/NTZZqA3wBEd0/cJcNeAGVi0sK
        wjAQQPc5xewFmZhpJwEpduFBJslEC/ZDiOLxrXgC3+LxNq9VVdAYiTigoO7ykoumk1DB5Ih7z5ly
        lOiL2aTq0iBhRCfiAobcuc5F7m3xBVUZVTBEL0S2sJFnu68VxmWB8ZfnrC+LF33LvD30uNbbAJaR
        yeMOHL42aZ3nqTX9/zTXPDUg/ABg4z+Ilw14AZWLSQoCMRAA73lF7oJ01p6ADM7BhyTdHR1wFkIU
        n++AL7BOdajqTUQLRsrFMiZGTsyOUkIpIdqQKwcbKg3Etag9N1m7Bi8GczlyjuTFImWxQy1wnIWL
        ROPJVxSVX/2xNT2tq55+emF5G7jKJy/7U85bu4/aIKBLLgLoExwo2pZl7l3+P9WN565d+gI8dkEW
        lw14AZXLTQoCMQxA4X1P0b0gybTTpiDiLDxI2iY64PxQqnh8BU/gW32b15uIVS2Uk7JW8uiIoWLI
        mSSxA1QsscagnL3ZucnaLWUcUy3MGAmTKkUqMBQOUjCDB6gp6KjB8LPft2andbXTj6cqL4SLvHnZ
        H3Lc2u1sMUJ0EAcAe4BvpmzLMvcu/5/mWuduHX0Ak+o/1ZcNeAGVjEkKAjEQAO95Re6CdNKTRRBx
        Dj6k093RAWchRPH5DvgC61SXqt5UrYsRKZdQNChV4BRTUCgDDczen0gBMQur2ajp0i1nASdIwXlN
        VQApEp20BOcABavfJ8C+Gnr1x9rsuCx2/OlZ9O3gqh+at6ce13a/WJcgeQ8ZwB5gx/A6z1Pv+n9p
        bjJ1i+kLVB4/nJcNeAGVy00KAjEMQOF9T5G9IGmbTlsQcRYeJNOkOuD8UKp4fAVP4Ft9m9ebKpBq
        ESphImUulgVdIOdLFe+SKkYawsCZzM5N1w5TzejRCtXgKGNNxF6lZk1JgpAreSoBIxp+9vvWYFxX
        GH88ib4sXvTNy/7Q49ZuZ7ARo/VEiHDAb6ZsyzL3rv+f5ipzBz98AC40PzaXDXgBlYtJCgIxEADv
        eUXfBelM92QBEefgQ9JJRwVnIUTx+Q74Ai9FHap6U4UQB6/C3oXMIqO6SiJMJVQuA5EQ2iKW2Gyp
        6dIBo+6VkktJSnSUqhO2IVNgrXnIOJYUncsmvfp9bTAtC0w/PRV9W7zoJ83bU49ru53BevTIARHh
        sANNXuf50bv+f5preXSg8QspOT9qlw14AZXLTQoCMQxA4X1P0b0gyTTTtCDiLDxI2qY64PxQqnh8
        BU/gW32b15uqJcRYNcScOYIG9irCbhhj4uxRmGsOrJHNLk3XbkmLG4QopVK9VCpMDrxmSGFQHHCk
        hGWkaOTZ71uz07ra6cdT0RfCRd+y7A89bu12tsjgo0cPYA/wzeRtWebe9f/TXMvcraMP0jI+05cN
        eAGVj0sKAjEQBfc5RfaCdCeZTgdkcBYeJKZbHXA+hCge34AnsDavNm9Rrapa76WkW8mKjgkcR/BA
        FCLigJTIgw+gfcyeq67NQhLPHJxk8VcMQZ0Qui6knFMWLQCRB2fyqz22aqd1tdNPT6JvhLN+8rI/
        9bjV+2gxAnEcHIA9QMeUbVnm1vT/p7nI3HrPF2pYPMaXDXgBlctLCgIxEEXReVaRuSBVlXQqgog9
        cCH5vFbB/hCiuHwFV+AdncntDbCUa8jZqUwFwnRg1lilMKWUKiQIaylxGsyWGpZuFXWoEYrBkzqE
        6uEySxQIQCFDWYJnb9Kz39Zmx2Wx44/HihfTGe80bw/s13Y9WVYKGmMksjv6Zso6z/fe8f9pLvXe
        rZMP5Yk+5ZcNeAGVy0kKAjEQQNF9TpG9IFWpjCBiLzxIkqpogz0Qonh8BU/gX73NH11Em0TMlGzw
        sUhLkAoadrUZqVIwOqpUcrRO7bnLOrT1BOICicRSraPEDQgLAlILEGJ1gGw8q/wc963raV319OOJ
        5YVwkXde9occt347awzgAxgLoA/wTdVtWeYx5P9TXXkemvADjNI+RpcNeAGVy00KAjEMQOH9nKJ7
        QZJ22rQg4iw8SNKmOuD8UKp4fAVP4ObxbV5vqsaFVDABsECE6rFAdCGMYlNIKZHaWiT7kYedm67d
        ULHiJHMh58iqYKyecpSklYkxjh5R0NLAz37fmpnW1Uw/noq+EC765mV/6HFrt7NBghAwAIA5fAND
        3pZl7l3/P4drmbtx8AFuFj5Klw14AZWNSwoCMRAF9zlF7wXJP2mQwVl4kM50RwecDyGKx3fAE/hW
        tal6vYlAdtWU5F3hrCNXxMQpY5FEJmnCGgPZ7DKpnZqsHYyPhix6EZ9jwKgNpVCs95wlTOgss6sp
        TIpe/bE1GNcVxh9eWN5GX+VDy/6U89buAxwnMdgjo+Gkj6lpW5a5d/nfVDeeO1j8AluwPiaXDXgB
        lYtNCsIwEEb3OcXsBZlJJm0CUuzCgySZqRbsDyGKx7fgCfxW7z34WlWFYn2U0nOxzmP2k1JxwmoT
        Y3AhRkriyGI0e6q6NigxR+oQOxKZXJ998Ja9cEiUD9Hp6ChcTHq1x1ZhXFcYf3gRfRNe9ZOW/ann
        rd4HoB47ZmcR4YTHTNmWZW5N/3+am8wNbPgCg/A+b5cNeAGVjEkKAjEQAO95Re6CdCfTWUDEOfiQ
        nnRHBWchRPH5DvgC61SXqt5U7VBlYFXhEAgTMQohRE8ZsoScvJSaeaBoNm66dEsTJq3A4iOCVFd3
        0AdX9k1wU82lIIqo4Ve/r82Oy2LHn55E3wgX/fC8PfW4ttvZYoTgKSQAe4AdU9Z5fvSu/5fmKo9u
        XfwCQaY/sZcNeAGVy0sKwjAQgOF9TpG9IJPJJJOAFLvwIHlMtWAfhCge34In8Fv9m783EY1YiSA6
        F4uw9cED2ZiyeIomexfYVjBig9pTk7VrPwkj1QMUnAxZsBiyiYzZ1cQSS6QAIan06o+t6XFd9fjL
        S5W3gat80rI/5by1+6ANg0cGAtAnOKiyLcvcu/x/qludu0b/BfPoPZ2XDXgBlYtdCsIwEITfc4q8
        C7LbpNktSLEPHiTNbrRgfwhRPL4BTyADwzcfTC2qNjhqmTFL8L3M4gCHGDxlJFSX0ZGPvSCbIxbd
        quUhJs3NJoHs0bU1cJcYPRITAmWQjiOY+KqPvdhp2+z0w4voG+Gqn7geTz3v5T5aJAjIHgDsqRWY
        tK/rUqv+/zQ3Wart+i89bz3plw14AZXLTQoCMQxA4X1P0b0g6TRNpiDiLDxI2qY64PxQqnh8BU/g
        W32b15uq9RwC5cSevEswqKKSH6vkmkKNirkyYcFodmm6dguasybHtfKokooEVeEARFRLQS5+QI9R
        jDz7fWt2Wlc7/Xgq+nJw0bcs+0OPW7udrWMgiEwA9gDfTN6WZe5d/z/NtczdDvgBfWI/8pcNeAGV
        y00KAjEMQOF9T9G9IEmnbVoQcRYeJGkzOuD8UKp4fAVP4Ft9m9ebqq2TCEn0wpB18AXE5xQohIg5
        Ro2OCmVFb3ZuunabBGhSoCyMyqGwd4oBpEzqqTIkSBIcV8PPft+aHdfVjj+eqr4QLvrmZX/ocWu3
        s0WCCIgOwB7gmynbssy96/+nuda5Wzd8AOwBPvWXDXgBlctNCgIxDEDhfU/RvSBpO500IOIsPEib
        pCo4P5QqHt8BT+BbfZvXm6qNEAt6weKoMJIf2QXnZAAuiUUFIwbKxZstN126ZRxBSJMXov0ISCG5
        mirUUneMSbjGGtnkV7+vzU7LYqcfT6JvBxf95Hl76nFtt7N1CJH8kADsAfYMr/P86F3/P81VHt16
        /wX4Zj89lw14AZXLTQrCMBBA4X1Okb0gM0kmnYIUu/AgaWaiBftDiOLxLXgC3+ptvlZVLXNm0Vyc
        Y+27Xokia6ASuqRSxBei4HsOZk9V12ZZM3CSCIzoox4yCk4FaYJCQFxcjAIBTXq1x1btuK52/O1F
        9I1w1U9a9qeet3ofLHaH8RwA7AmOTN6WZW5N/5fmJnOzDr/rtj7ilw14AZWOTQrCMBBG9zlF9oJM
        fqcBEbvwIJPJVAu2KSGKx7fiCdx8vMV78PUmoj1hBDdhQB+RrBSHgQbgYpjsIMQhDlF4Uhs1Wbu2
        ORlMmCgxOveVGVy0kMPkjJecvYgr2St69nttelxXPf7wVORl4CJvWraHHGu7nbVBCBgsAOjDPqC4
        Lsvcu/xfqmuZ93/wAa7GPqiXDXgBlctNCgIxDEDhfU/RvSBJa9oOiDgLDxKTVAecH0oVj6/gCXyr
        b/N6M/NYY8iYSqxUOABBAY0cqAQWusZYFcUKkdu42dL9UE1jrmxJLQyW4CBVhFJGiQGzEDMAKjl+
        9vva/LgsfvzxqPZCONub5+1h+7XdTh4zUEqUAPwOvjlZ53nq3f4/3UWn7nH4AJoGPq6XDXgBlctJ
        CgIxEEDRfU6RvSBVSSoDiNgLD1JJKtpgD4QoHl/BE/hXb/NHF9HOGoMYEjUpDoP4IC77JjFW8hG5
        5dycJFY7d1mHtgkqVYbkbWZqKdaA1sQM5LghoINaKIei+DnuW9fTuurpx1OVF8JF3rzsDzlu/XbW
        GIAoJAOgD/BNlW1Z5jHk/1Nd6zw0xg+7ET7Dlw14AZWMSwrCMBBA9zlF9oJMMpkmASl24UGSyUQL
        9kOI4vEteALf6m3e601EW/DEZKrPIRNjjQ4LDlVcrcGRZ+MhMARRe2qydp3iUHy1krJwtGCQTcRS
        pWBxmcQwRWsAg0qv/tiantZVTz+9FHkbuMonLftTzlu7j/rYk4s2AOgTHCjelmXuXf4v1a3M/Rh+
        AeJrPviXDXgBlctNCgIxDEDhfU/RvSBpJ02nIOIsPEjapDrg/FCqeHwFT+BbfZvXm6pNlEMFzhkT
        F8DROxLRwRfggWJInKqwBjY7N127DeBDTp4Axoy1uIiVAL2OqCkqii9+iEmK4We/b81O62qnH0+i
        LwcXffOyP/S4tdvZuggBgRDAHuCbKduyzL3r/6e5ytytow/Ftz6olw14AZWLSwoCMQxA93OK7gVp
        bDNJQMRZeJBMm+qA86FU8fgqnsC3eLzNa9XMjQicR45gQCVAsAhMSQgVuaASFc+sit2m1ZbmhDSb
        eAkh9cIHJkgFdCySi+9DRJMEGpN0+mi3tbphWdzwy2O2J/izvXTe7rZf6/XkgDyGg//gdl93aZ3n
        qTX7/+wueWoO8A2EUz5elw14AZXLSwoCMQyA4X1P0b0gSdNHBkSchQfppKkOOA9KFY+v4An8V9/m
        703VovhQctUEtYqWiZKbVDRE4cJIMTmUoSibPTddu00DOlJ2Pip4H5KPTAMIMEklmCIgQ4g8mPzs
        963ZcV3t+OOp6Avhou+87A89bu12tpggOKIIYA/wzci2LHPv+v9prmXuFv0HkYM9/JcNeAGVy00K
        wjAQQOF9TpG9IDP5bUDELjzIJDPRgm1KiOLxFTyBb/Vt3ugiWhwLT1B9MohQqHjMgCVzIMO2Zhcm
        Z6vLaqcu29DRx0o5ExmT0QSIaUollsScWMCFJMiV2Cp6jnvret42Pf94YnkhXORN6/6QY+u3s8YI
        Hl00APoA31Rp67qMIf+f6srL0Gg/aGM/uZcNeAGVy0sKAjEMgOF9T9G9IGnTRwZEnIUHyTSpDjgP
        ShWPr+AJ/Fff5u9N1XKdBkwsICGxR4IhKXJkSkyBiiAKlOzQ7Nx07TZWzj5P1cWiAIkBpLrsPWlE
        QiqphKBDUcPPft+aHdfVjj+eRF8OLvrmZX/ocWu3s3UZIiQgAHuAb6ZsyzL3rv+f5ipzt85/ALs6
        Pp6XDXgBlYtLCgIxDED3PUX3giRpp21AxFl4kLTNqOB8KFU8vgOewLd6i/d6U7VQhSLnxJU4C4Tk
        EqgrWSdiDk4jIQi4ZDZpunRLPkT1uIcCPFAOMjHFgbBwjoI+01C1JGfk1e9rs+Oy2PGnp6pvhIt+
        ZN6eelzb7WwxgufoPYA9wI4p6zw/etf/T3Otj24RvyOUPceXDXgBlY1LCsIwEED3OcXsBZl0JpME
        pNiFB0maqRbshxDF41vwBG4eb/N4rapCoi5wjl5EJ7YkMUvnrMciHZdEIyXnUyxi9lR1bRBHyp4p
        KjvM5C2jZnIoE2NkK2hLZMnMJr3aY6swrCsMP70UfVu86ict+1PPW733cJw4hICIcDqAZtyWZW5N
        /y/NrcwNLH4Bsnw9BZYNeAGVy00KAjEMQOF9T9G9IEnbaVMQcRYeJJ2kOuD8UKp4fAVP4Ft9m9eb
        quXqETlnJSjgK7IrU6JINBALVZCSKxCi2bnp2i24AFMRhGGAUlyN5BNS9N4HR8nnKMIcohp+9vvW
        7LiudvzxJPpCuOibl/2hx63dzhYTBAKMAPYA38y0Lcvcu/5/mqvM3eYPCcI9sZYNeAGVy00KAjEM
        QOF9T9G9IGlJmhZEnIUHSdtUB5wfShWPr+AJfKtv80ZXtZQztYIh1lY9iQuhctOcoPpEkbSiACMk
        s0vXdVinLcQYCnL0gkpJW1GW6DKLagEQSsiCRp7jvnU7raudfjxVfTm46FuW/aHHrd/O1jEgO/IA
        9gDfTNmWZR5D/z/Ntc7Dxg/waT8olg14AZXLTQoCMQxA4X1P0b0gaZtpUxBxFh4kbTI64PxQqnh8
        BU/gW32b15uqLVgSEQfkWMCnEAlZPEosJN4JMCpmjWh2brp2CzylpAIhF5xizDQMGKROkguTz1LZ
        JVeDN/zs963ZcV3t+ONJ9OXgom9e9ocet3Y7W5cAoycCsAf4Zuq2LHPv+v9prjJ3mz55FT6Slg14
        AZWLSwoCMRAF9zlF9oJ0epJ0AiLOwoMk3a0OOB9CFI/vgCfw1aYoeL2p2oEBNaAqgdQ8iGhk4rqn
        kkkj5hokZXFmK02XbhOJYyjErJoqBiLCmDzsUBYRvsUBQdiUV3+szY7LYsefnkTfDi76KfP21OPa
        7mfrCHzw6AHsAfYZXud56l3/f5qrTN3GL/L/PxmWDXgBlY1JCgIxEADveUXfBenOMp2ADM7Bh2Tp
        6ICzEKL4fAd8gZeiLkX1JgJRmEI1mtyAtVBNXlAoC2bjixY/iPWca1B7bLJ2SNUZ9GRYR1MqBet0
        cQF9ZO2SjSkhVx4cqvjqj63BtK4w/fRS5E14lU9c9qect3YfgRitPdaIcDqAKm/LMvcu/5fqVuYO
        7gt1CT5Llg14AZXLTQoCMQxA4X1P0b0gSdtJWxBxFh4kbTI64PxQqnh8BU/gW32b15uqzTI4zC4q
        xqwpOZ24imMonENJmVEUQIszOzddu/U5gKivUfxQ0CEh1UlJNFNl9HEKlVIMZPjZ71uz47ra8ceT
        6Avhom9e9ocet3Y7W4wQPGUCsAf4Zuq2LHPv+v9prjJ3Gz6ooj7Blg14AZXLTQoCMQxA4f2contB
        0rSdJiDiLDxI2qY64PxQqnh8BU/gW32b15uqIZEMY9QQnLLXlFyuzDVBiYAsUJJSyOSHXZqu3Qhq
        IIs1ZmYEl2rNqFgCRSUukiv4ODLZQZ79vjUzrauZfjwVfVm46FuW/aHHrd3OxkbwSA4BzAG+DXlb
        lrl3/f8crmXuxn0A/TA/JJYNeAGVjEsKAjEQBfc5Re8FSSeTH4g4Cw/S6e5RwfkQonh8BzyBb1O1
        qdebKqSKylJTJI+Uw06uzlEmH2rllDwV5cRiNmq6dFA3kNSIvuRkB7ETViyo3keSQIGym7Qws6FX
        v68NxmWB8acn0Tfai35o3p56XNvtDLifYInZWjjYfYbXeX70rv+X5iqPDu4LTZ8/xJYKeAGVy0EK
        wjAQRuF9TjF7Qf6J0VAQsYseZKaZaME0EqJ4/AqewLf6Nq83M4LXlCWq5RMkq6mHGAbVA4ejeQnK
        sw4xOnn1e200riuNP56TvRlX+0h5Pmxf2+1CHBGYEQDa4ZubaylL7/b/6aa0dOIN3/Exv6ECeAEz
        NDAwMzFRSNQrqShh+C1XfSJz2gpeL7Gg2TO57i687OwzCQC6KgyxoQJ4ATM0MDAzMVFI1CupKGGI
        NLHmfFMWnLZ0wxoWyeRW9lln2/wAp4ILc6ECeAEzNDAwMzFRSNQrqShhYJv4rVpBq91m5t6dO+eJ
        Lks/PTErGgC3lgz9oQJ4ATM0MDAzMVFI1CupKGFoOvNW/fo+o8K5DNPZhWff9FyblHwSAMFcDR+h
        AngBMzQwMDMxUUjUK6koYXhc/C4zPq/s+uUfP4681JVNmBkc9BQA2lQPQ6ECeAEzNDAwMzFRSNQr
        qShhmPozlZ8x8PqBy+vOO5jGdrz/fXX7cgDGTQ7xoQJ4ATM0MDAzMVFI1CupKGFQfK7Xdfj6I+tr
        wdrx8l7Z95uTnp0HAMALDbahAngBMzQwMDMxUUjUK6koYVi9Rm759sgbqj2zbj7dEvC9adVi4xIA
        znEOvaECeAEzNDAwMzFRSNQrqShhmBf/OihsMr/NuuT0kHc/Frm8fZjyGgC/fw5ioQJ4ATM0MDAz
        MVFI1CupKGF4NeGd4Qz28E1PMktEhfZsnlfs6VcBAMNbDPehAngBMzQwMDMxUUjUK6koYThuuUXH
        V+eRedtRUzbHC2v3xy+/tgkAtb8NQqECeAEzNDAwMzFRSNQrqShhmMQlPC2lQeVuZ+vmU79Urovm
        WasJAACzJAvdoQJ4ATM0MDAzMVFI1CupKGG4IXOgkG/b+Xl/oydxtQQ/fFAYvu0sAMc5DmyhAngB
        MzQwMDMxUUjUK6koYWgPsr2+IFmT/Zr4TLcI9cMfOlR/uQMAsG0MS6ECeAEzNDAwMzFRSNQrqShh
        cAoM/LxE8OuDjuuldjW9jMnMG3deBAC+9g1doQJ4ATM0MDAzMVFI1CupKGFYVMQw/c5pFwHRfVu+
        h6ftnNB1JT8KAL41DZChAngBMzQwMDMxUUjUK6koYXiqVKxT/mZKkV3xXKVPvV89NyjLxwMAvZ0M
        zKECeAEzNDAwMzFRSNQrqShhaNx69ELOgR2aPGreDl27jc5wtr34BADBQQ2AoQJ4ATM0MDAzMVFI
        1CupKGGoX3NipsXuo8lxtmb/l2b7tL7cULsDAMijDmWhAngBMzQwMDMxUUjUK6koYeiftP+uZ1m2
        JPuVdScub/j5NlHzwjMAy+APOaECeAEzNDAwMzFRSNQrqShhWN5u5jpBJfSYrVj+nVXe+k9Tv92r
        BQCyQw0UoQJ4ATM0MDAzMVFI1CupKGHYPVWMZ9uD4oivXhqLONY5PpvRebIaALvBDV2hAngBMzQw
        MDMxUUjUK6koYfh6YmrQXruk/eeYrJT5Jlx0/L4kWx8AxIANEaECeAEzNDAwMzFRSNQrqShheBHQ
        vv7vW3G+P3vypxUt+5Mu2zzvAgDT6A8CoQJ4ATM0MDAzMVFI1CupKGFI2Z1dkntuvdCGXT0cnwU2
        OGWvvucCAMDoDWShAngBMzQwMDMxUUjUK6koYfjgwyBvX3/10oQLat5eOqbfN0aucQIAtHMMaqEC
        eAEzNDAwMzFRSNQrqShhmMn0scJjxXSvrbXhM2eXLDOc8S9PGQC+ug1DoQJ4ATM0MDAzMVFI1Cup
        KGH45h/b27qGyeByusreuuzFgSujPZ0AupkMWKECeAEzNDAwMzFRSNQrqShhyHdyX6YaM/OLwsX7
        ob0ZJaGT2vS/AwC2jA0MoQJ4ATM0MDAzMVFI1CupKGEoKj7wqydIu+5tedLi4Cv55Rkvt30CAMkt
        DtShAngBMzQwMDMxUUjUK6koYVgSf1XnaKdowTXN+astUgyZD08NKQEAug4MT6ECeAEzNDAwMzFR
        SNQrqShhcJjpUNavleFpuvxilObPvKYj7V8sAa/2DMmhAngBMzQwMDMxUUjUK6koYdC+umBll9kZ
        jrUruht8rR+4P1sV3QUAwUANoKECeAEzNDAwMzFRSNQrqShhWLUv7/CEOXM9Cn/8mPejZ/G2yri9
        mgDavA+CoQJ4ATM0MDAzMVFI1CupKGFQmGf3ZZtKzXM3lt5wwX1/lySxXTIFALafDHmhAngBMzQw
        MDMxUUjUK6koYbi2ycHxPIuof/8EtcBp00qZ5H0nLwUAro8LXKECeAEzNDAwMzFRSNQrqShhsGFW
        qFiySCYm8PJJ24mFNbKrd/dcAACnTgxboQJ4ATM0MDAzMVFI1CupKGGYcXPP9qiM2N9/E74JHuZ0
        ZAyaHG0LAM5wDSyhAngBMzQwMDMxUUjUK6koYdi2/MacjAen0l5mzQrs1Dlsuy1/x2IA11MO+6EC
        eAEzNDAwMzFRSNQrqShhSLi86cuSs/Fi5q8XKJh2/4s7HXfnEwDOMg7zoQJ4ATM0MDAzMVFI1Cup
        KGFoDjw4efqXP1eVewWY/Zf/svAXudoAAMd4DWahAngBMzQwMDMxUUjUK6koYdi412KbFgfDkm8r
        eEweyUSd//VUpw4At0MM/6ECeAEzNDAwMzFRSNQrqShh8ODQL/rQfq4uf3n0HMfrFrXrzrpUAwC2
        ZA0HoQJ4ATM0MDAzMVFI1CupKGHYcs/SPT04cXk5r+aOGToO1XzHNi0AALJ5DB2hAngBMzQwMDMx
        UUjUK6koYfg681F314YbJ49WeeR0HlkqrHv68iYA3nkPiqECeAEzNDAwMzFRSNQrqShheJMc6PKN
        wWNG9tGEo+HJoSYOrM+eAwC44gyjoQJ4ATM0MDAzMVFI1CupKGFwXfK79HabA8MFccYD35dKpOz1
        XbUfAL+7DWyhAngBMzQwMDMxUUjUK6koYajvZ5TbbpvgfOnZ7bk6AoJT12kwfgIArtUL3qECeAEz
        NDAwMzFRSNQrqShhkOs29EwS8VG7+uAp/6W5OovV2zyFAabSCzqhAngBMzQwMDMxUUjUK6koYai7
        9r/pXvYZrQoV+5NHfe2+rhG5lQkAz3cOP6ECeAEzNDAwMzFRSNQrqShh2JGU4/NfwzPJf1t9+1mu
        69piZoVrAbdfDDGhAngBMzQwMDMxUUjUK6koYWAo5bvDfs0x9gz7OubAl5bVTErbdwEAowgLIKEC
        eAEzNDAwMzFRSNQrqShh4Pn9oaPtz8qVMtuD37SbnPA//VRnPgDTWg7xoQJ4ATM0MDAzMVFI1Cup
        KGG4wDLxb130tl8aR8UX7DbasZUteK4vAMdsDWuDpSdqDzxiJpaFBcJuaQU8ZFeSMDAwNgFLMDAw
        MA==
    headers:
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

      0000'
    headers:
      content-length:
      - '95'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/tbd647fe-1.git/git-upload-pack
  response:
    body:
      string: '005034bb589b3c2d820fa6305b4dabe01cede6fa61d6 HEAD symref-target:refs/heads/main

        003aa2e5812f7c99203bffc2e2d587e89dacf0476981 refs/tags/v1

        0000'
    headers:
      content-length:
      - '142'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tbd647fe-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want a2e5812f7c99203bffc2e2d587e89dacf0476981

      0032want 34bb589b3c2d820fa6305b4dabe01cede6fa61d6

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
    uri: http://127.0.0.1:36401/alice/tbd647fe-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzNGJiNTg5YjNjMmQ4MjBmYTYzMDViNGRhYmUw
        MWNlZGU2ZmE2MWQ2MDAzNHNoYWxsb3cgYTJlNTgxMmY3Yzk5MjAzYmZmYzJlMmQ1ODdlODlkYWNm
        MDQ3Njk4MTAwMDEwMDBkcGFja2ZpbGUKMDFiYQFQQUNLAAAAAgAAAAaXDXgBlYtJCgIxEADveUXu
        gnQn01lABufgQ7J064CzEKL4fAd8gXWpulRvzDpBZjsYj8lkjOKrIbZiKbtIwTtARmecVLWnxmvX
        NZNwELKSzFBjphIzUi1Ah6Ok4JELR1bp1R9b09O66umXl8pvhCt/0rI/+by1+6jRQ3AhOgB9ggNV
        tmWZe+f/T3Wrc9c0fAENYz9vlg14AZWMSwoCMRAF9zlF7wVJJ5MfiDgLD9Lp7lHB+RCieHwHPIFv
        U7Wp15sqpIrKUlMkj5TDTq7OUSYfauWUPBXlxGI2arp0UDeQ1Ii+5GQHsRNWLKjeR5JAgbKbtDCz
        oVe/rw3GZYHxpyfRN9qLfmjennpc2+0MuJ9gidlaONh9htd5fvSu/5fmKo8O7gtNnz/EoQJ4ATM0
        MDAzMVFI1CupKGH4LVd9InPaCl4vsaDZM7nuLrzs7DMJALoqDLGhAngBMzQwMDMxUUjUK6koYeD5
        /aGj7c/KlTLbg9+0m5zwP/1UZz4A01oO8TN4ATM14QIAARQAdDJ4ATPiAgAAcAA9co/gxx2Eiaty
        1sE4QFfyP5OqbTAwMDYBXTAwMDA=
    headers:
      content-length:
      - '590'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
