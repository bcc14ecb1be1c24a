interactions:
- request:
    body: '{"name":"t4692a11-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t4692a11-1","full_name":"alice/t4692a11-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/languages","html_url":"http://127.0.0.1:36401/alice/t4692a11-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1","link":"","ssh_url":"root@localhost:alice/t4692a11-1.git","clone_url":"http://127.0.0.1:36401/alice/t4692a11-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:38Z","updated_at":"2027-01-04T21:15:38Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"c20b8bfc1c49f6d835d507351889f82139e2db9f","last_committer_date":"2027-01-04T21:15:38Z","last_author_date":"2027-01-04T21:15:38Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/t4692a11-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/t4692a11-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/t4692a11-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/commits/c20b8bfc1c49f6d835d507351889f82139e2db9f","sha":"c20b8bfc1c49f6d835d507351889f82139e2db9f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t4692a11-1/commit/c20b8bfc1c49f6d835d507351889f82139e2db9f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:38Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:38Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '204'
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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/info/refs?service=git-upload-pack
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAzYjEBUEFDSwAAAAIAAAAGlw54nJXLTQrCMBBA4X1OMXtBJmnSSUBEN4LH
        mKYzWrQ/xKg9voIn8K2+zatFBKQNXatqG06aA9rkfeI+aibHKVCiNqeWrDcLF5kqREfU9CFoJMuh
        SUjYcRTtyUlUyaqBXURr+Fmvc4HjNMHxx10vL4sHWXlc7rKdy2UPltAH7zwibPCbyfM4DrXK/6c5
        DSvwshhzrvDmB3Rlvsm0/QCr/kQCmhB4nJWNQUoEMRBF932K7AWppJJUAiLOATxEUvk1DtjdQ2yH
        Ob4D4gHcfN7iPf4xASdagOxLEoGKgboOiTK4hcA61Lr1kqtfrm1iO1xQjqoj5srUqjB3KWLNuHKw
        zJGpV1VKf37XYvDmfWoSrKIUGEdoDb62gcdx7S2XtLTv42Of7rRt7vSLLwM3T2+4t/X6ied9nl+d
        F4oxZSJyT4+hRfd1vRwH/l8u75hnuK/LwA88V07kmg14nJ3LXQoCIRAA4HdP4XsQ/o4KEdE1oodR
        ZyrIXMRdOn57hr73bw4iaZhZG0dQwWVGpxNYHZwJkQwhMvrsVVJGLDjoM2UtHKstlDHVGMHYwj6G
        qjwDZ22ZUiTvAghc57MPuae+4aRb7vMuT5U2bS/0xba86djH4yx1UM5CAqXkQe1E6a295qS/sriu
        bfkBeWBCV5cNeJyVy0sOwiAQANA9p2BvYqYFhiExxju4c0dhRhttaQh+DuMNPEYvplfw7V+rzBoB
        fbIWubfQeWs4ZCEUAMPGOZJkOMUBg1pi5bnpnISySTzEkImwN0kc+QxOUIbOCAdiZz2qeG+XUvWp
        rB+9vud407vMDzrwK07Ljbelnve682B7Mj2A3sCPSmWaxtb476iOY2b9LPX6Bb/dQpGXDXiclctL
        CgIxEEXReVaRuSAvqXxBxF5KSFVUsLtDiOLyFVyBd3Qmdw4RzextCgjek7BjNFuRYCNQjDjhmuFC
        5qJ6GbJN3SQ2Stm51IKNOQoSUWYDIhLD4mv1FFpU5Tlv+9DLtunlxxPLy+Ai77L2hxz3cT1rE+FM
        DgnQB3xTdV/X+5zy/6kWZl16/wBLez5plQp4nJXLQQoCMQxA0X1P0b0wJGNiNiLOGTxB06Yq2KmU
        KB5fYU7gX73N92EWZ04GVWq2osS1IM+VSQQYlWoWUDzoPmtIL7/1EZd1jcvGY7E3wtk+qT0fNvVx
        PUUUIEQggLiDXyH31u7u9v8ZLp6GfwFiwDF1rn/UUOxZNX6LEpyDhYoLqu2a+jAwMDYBpDAwMDA=
    headers:
      content-length:
      - '968'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/2c34ccd46930a9733b787faf3932f63430b9cc05/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/82773d55f871a539070ba8efd72e8fecff5a2801/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/raw/.mailmap?ref=HEAD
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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkY2Y4ZDNjZWJhOWQ4ODYyM2NmNTg3ZDA1ZjZm
        YjEzZmU5OGU1NDc2MDAzNHNoYWxsb3cgODJlOWU3OTE1NWE4MWIwMTY0ZmRjYmExMjhmOGVhNmIw
        YThjOTg4NjAwMDEwMDBkcGFja2ZpbGUKMDJhOAFQQUNLAAAAAgAAAAaXDniclctNCsIwEEDhfU4x
        e0EmadJJQEQ3gseYpjNatD/EqD2+gifwrb7Nq0UEpA1dq2obTpoD2uR94j5qJscpUKI2p5asNwsX
        mSpER9T0IWgky6FJSNhxFO3JSVTJqoFdRGv4Wa9zgeM0wfHHXS8viwdZeVzusp3LZQ+W0AfvPCJs
        8JvJ8zgOtcr/pzkNK/CyGHOu8OYHdGW+ybT9AKv+RAKXDXiclctLCgIxEEXReVaRuSAvqXxBxF5K
        SFVUsLtDiOLyFVyBd3Qmdw4RzextCgjek7BjNFuRYCNQjDjhmuFC5qJ6GbJN3SQ2Stm51IKNOQoS
        UWYDIhLD4mv1FFpU5Tlv+9DLtunlxxPLy+Ai77L2hxz3cT1rE+FMDgnQB3xTdV/X+5zy/6kWZl16
        /wBLez5ppgZ4nDM0MDAzMVEIcnV08XXVy01h+B2QvnHd5zVSt7zN5+7ZfrEo9H5thSFEUV5quV5J
        RQlDaMWZ/R8LROX9mfNVWIVK2RneV18yMQACheKiZAZJ1l9sJXsuTbbwONfkeNBsk7ed7HMAo4om
        vaUEeJwzNDAwMzFRSCwo0CuoZChXLdbbeDG1ZmqOgvJJ/wC7UgGfo4YQFcWZKakgJUozD1dWqEVN
        Pf3CdMmGD7s/Rq0N9QQAM1Aa1KYGeJwzNDAwMzFRCHJ1dPF11ctNYXiZylJ1/WhFapNN7UxtWZa8
        ZXn3KwwhivJzUvRKKkoYQivO7P9YICrvz5yvwipUys7wvvqSiQEQKBQXJTOI9/X+buya7c59PUjO
        zPLT0xIbUycA884kLaICeJwzNDAwMzFRSCwo0CuoZDhiqt/tdi/mdseFM9OmNovddrqrPAMA0Y8O
        U1agfEtNCCTDA5CzETtRFgnrY2UwMDA2AUswMDAw
    headers:
      content-length:
      - '828'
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

      0032want dcf8d3ceba9d88623cf587d05f6fb13fe98e5476

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MmU5ZTc5MTU1YTgxYjAxNjRmZGNiYTEyOGY4
        ZWE2YjBhOGM5ODg2MDAzNHNoYWxsb3cgZGNmOGQzY2ViYTlkODg2MjNjZjU4N2QwNWY2ZmIxM2Zl
        OThlNTQ3NjAwMDEwMDBkcGFja2ZpbGUKMDM1YwFQQUNLAAAAAgAAAAyXDniclctNCsIwEEDhfU4x
        e0EmadJJQEQ3gseYpjNatD/EqD2+gifwrb7Nq0UEpA1dq2obTpoD2uR94j5qJscpUKI2p5asNwsX
        mSpER9T0IWgky6FJSNhxFO3JSVTJqoFdRGv4Wa9zgeM0wfHHXS8viwdZeVzusp3LZQ+W0AfvPCJs
        8JvJ8zgOtcr/pzkNK/CyGHOu8OYHdGW+ybT9AKv+RAKXDXiclctLCgIxEEXReVaRuSAvqXxBxF5K
        SFVUsLtDiOLyFVyBd3Qmdw4RzextCgjek7BjNFuRYCNQjDjhmuFC5qJ6GbJN3SQ2Stm51IKNOQoS
        UWYDIhLD4mv1FFpU5Tlv+9DLtunlxxPLy+Ai77L2hxz3cT1rE+FMDgnQB3xTdV/X+5zy/6kWZl16
        /wBLez5ppgZ4nDM0MDAzMVEIcnV08XXVy01h+B2QvnHd5zVSt7zN5+7ZfrEo9H5thSFEUV5quV5J
        RQlDaMWZ/R8LROX9mfNVWIVK2RneV18yMQACheKiZAZJ1l9sJXsuTbbwONfkeNBsk7ed7HMAo4om
        vaUEeJwzNDAwMzFRSCwo0CuoZChXLdbbeDG1ZmqOgvJJ/wC7UgGfo4YQFcWZKakgJUozD1dWqEVN
        Pf3CdMmGD7s/Rq0N9QQAM1Aa1KYGeJwzNDAwMzFRCHJ1dPF11ctNYXiZylJ1/WhFapNN7UxtWZa8
        ZXn3KwwhivJzUvRKKkoYQivO7P9YICrvz5yvwipUys7wvvqSiQEQKBQXJTOI9/X+buya7c59PUjO
        zPLT0xIbUycA884kLaICeJwzNDAwMzFRSCwo0CuoZDhiqt/tdi/mdseFM9OmNovddrqrPAMA0Y8O
        Uzx4nPNIzcnJV0hMT8zM4wIAHA0EH78DeJzLycxLVTDkygFRRhDKGEKZQChTCGUGocwhlAWEsuQC
        AFdVEkC3CXicLcyxDYAgAEXBnikcgYciOpCFCWH/0pj/qutuvuvZKPOnhT0coYczjHCFO1DVByOc
        sMILM9yww6/V8gHyOyqfbUN4nJvOOJlxgj1zSWreRLdAAB41BG41eJwrzkxJ5QIABegBsDZ4nPNI
        zcnJ5wIAB4sB/0cgtNh9OWldFQIiQ4fOeysqXt4wMDA2AXYwMDAw
    headers:
      content-length:
      - '1008'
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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '204'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/82773d55f871a539070ba8efd72e8fecff5a2801/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/2c34ccd46930a9733b787faf3932f63430b9cc05/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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

      001fref-prefix refs/heads/v1.0

      001eref-prefix refs/tags/v1.0

      0025ref-prefix refs/heads/82e9e79155

      0024ref-prefix refs/tags/82e9e79155

      0000'
    headers:
      content-length:
      - '203'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/commits/82e9e79155?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","sha":"82e9e79155a81b0164fdcba128f8ea6b0a8c9886","created":"2024-01-06T12:00:00Z","html_url":"http://127.0.0.1:36401/alice/t4692a11-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"message":"Fix
        app\n\nIt was broken.","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/trees/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","sha":"82e9e79155a81b0164fdcba128f8ea6b0a8c9886","created":"2024-01-06T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801","sha":"82773d55f871a539070ba8efd72e8fecff5a2801","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '1133'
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

      001aref-prefix refs/tags/

      001fref-prefix refs/heads/v1.1

      001eref-prefix refs/tags/v1.1

      0000'
    headers:
      content-length:
      - '156'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '204'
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

      0032have 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYjgBUEFDSwAAAAIAAAABmA14nJWNSQoCMRAA73lF7oJkmXQ6IOL4kyTd
        raIzGUIUn6/gC6xTXYoanVmLR4gYknC0gEV89YUcperQmOqzA2ByYtWWO69DUxUkX7nkRIjgfJWA
        kUwQkGK9cEIOUwSVn+Paup7XVc8/PRC/rDnxOy/bg/etX47aRjOBw+9L78wXVduy3Mbg/0t1zvW+
        tT4+dahAo9LEI4/5ZkHBC6xEmet9SCX3DUQwMDA2AcswMDAw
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/30dbbe6a8a2bdd637f017d547cdf39e10405a0ce/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzMGRiYmU2YThhMmJkZDYzN2YwMTdkNTQ3Y2Rm
        MzllMTA0MDVhMGNlMDAwMTAwMGRwYWNrZmlsZQowMTZkAVBBQ0sAAAACAAAAA5gNeJyVjUkKAjEQ
        AO95Re6CZJl0OiDi+JMk3a2iMxlCFJ+v4AusU12KGp1Zi0eIGJJwtIBFfPWFHKXq0JjqswNgcmLV
        ljuvQ1MVJF+55ESI4HyVgJFMEJBivXBCDlMElZ/j2rqe11XPPz0Qv6w58Tsv24P3rV+O2kYzgcPv
        S+/MF1XbstzG4P9Ldc71vrU+PnWoQKOmCHicMzQwMDMxUfBzDQ9mmBJ5ZZcWr82R0h/zLlgJLwys
        YansM4TIB7k6uvi66uWmMLxMZam6frQitcmmdqa2LEvesrz7FVBF+TkpeiUVJQyhFWf2fywQlfdn
        zldhFSplZ3hffcnEAAgUiouSGcT7en83ds12574eJGdm+elpiY2pEwBZHTAMogJ4nDM0MDAzMVFI
        LCjQK6hkOGKq3+12L+Z2x4Uz06Y2i912uqs8AwDRjw5TT8DowLd8MCGWPFWWXeaxPqtffzAwMDYB
        zTAwMDA=
    headers:
      content-length:
      - '461'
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
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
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

      001aref-prefix refs/tags/

      001fref-prefix refs/heads/v1.0

      001eref-prefix refs/tags/v1.0

      0000'
    headers:
      content-length:
      - '156'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t4692a11-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '204'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t4692a11-1/commits/fe7f389448f62797e08339d10333e1de5cc536f7/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:36401/api/swagger"}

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
