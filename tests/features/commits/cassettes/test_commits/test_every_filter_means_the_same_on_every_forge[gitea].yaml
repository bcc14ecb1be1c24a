interactions:
- request:
    body: '{"name":"t454c485-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:43977/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:43977/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:43977/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:44:23Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t454c485-1","full_name":"alice/t454c485-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/languages","html_url":"http://127.0.0.1:43977/alice/t454c485-1","url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1","link":"","ssh_url":"root@localhost:alice/t454c485-1.git","clone_url":"http://127.0.0.1:43977/alice/t454c485-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:44:24Z","updated_at":"2027-01-04T21:44:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"9418f1142c58f622cdbfaa757b749a1f9c985a7f","last_committer_date":"2027-01-04T21:44:24Z","last_author_date":"2027-01-04T21:44:24Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:43977/alice/t454c485-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:43977/alice/t454c485-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/contents/placeholder?ref=main","git":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:43977/alice/t454c485-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/9418f1142c58f622cdbfaa757b749a1f9c985a7f","sha":"9418f1142c58f622cdbfaa757b749a1f9c985a7f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:43977/alice/t454c485-1/commit/9418f1142c58f622cdbfaa757b749a1f9c985a7f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:44:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:44:24Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/tags/side/a
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: side/a","url":"http://127.0.0.1:43977/api/swagger"}

        '
    headers:
      content-length:
      - '97'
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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:43977/api/swagger"}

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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/branches/side/a
  response:
    body:
      string: "{\"name\":\"side/a\",\"commit\":{\"id\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"message\":\"Side
        work\",\"url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"author\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"username\":\"\"},\"committer\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"username\":\"\"},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"},\"timestamp\":\"2024-01-03T12:00:00Z\",\"added\":null,\"removed\":null,\"modified\":null},\"protected\":false,\"required_approvals\":0,\"enable_status_check\":false,\"status_check_contexts\":[],\"user_can_push\":true,\"user_can_merge\":true,\"effective_branch_protection_name\":\"\"}\n"
    headers:
      content-length:
      - '713'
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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/commits?sha=side%2Fa&stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: "[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"author\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"committer\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"message\":\"Side
        work\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"message\":\"Add
        app\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/fe7f389448f62797e08339d10333e1de5cc536f7\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"message\":\"Start\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[],\"files\":null,\"stats\":null}]\n"
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '3'
      x-total-count:
      - '3'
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA2MzMBUEFDSwAAAAIAAAAPlw54nJXLTQrCMBBA4X1OMXtBJmnSSUBEN4LH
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
        PUUUIEQggLiDXyH31u7u9v8ZLp6GfwFiwDF1pgZ4nDM0MDAzMVEIcnV08XXVy01h+B2QvnHd5zVS
        t7zN5+7ZfrEo9H5thSFEUV5quV5JRQlDaMWZ/R8LROX9mfNVWIVK2RneV18yMQACheKiZAZJ1l9s
        JXsuTbbwONfkeNBsk7ed7HMAo4omvaUEeJwzNDAwMzFRSCwo0CuoZChXLdbbeDG1ZmqOgvJJ/wC7
        UgGfo4YQFcWZKakgJUozD1dWqEVNPf3CdMmGD7s/Rq0N9QQAM1Aa1KkIeJwzNDAwMzFRCHJ1dPF1
        1ctNYfgdkL5x3ec1Ure8zefu2X6xKPR+bYUhRFF+TopeSUUJQ2jFmf0fC0Tl/ZnzVViFStkZ3ldf
        giopTi5KLEnOYIiofrbl8E/7yUc6DwhK7wqdJlKldtrEAAgUiouSGfZyB7Ka5F875/GUMSbNYede
        99eW7gD5+DUEpQR4nDM0MDAzMVFILCjQK6hkOGKq3+12L+Z2x4Uz06Y2i912uqs8wxCiojgzJRWk
        RGnm4coKtaipp1+YLtnwYffHqLWhngCkYh1f6wGAV3ic62TsZJxQKiLe1/u7sWu2O/f1IDkzy09P
        S2xMnQCWgAsHogJ4nDM0MDAzMVFILCjQK6hkOGKq3+12L+Z2x4Uz06Y2i912uqs8AwDRjw5TpgZ4
        nDM0MDAzMVEIcnV08XXVy01heJnKUnX9aEVqk03tTG1ZlrxlefcrDCGK8nNS9EoqShhCK87s/1gg
        Ku/PnK/CKlTKzvC++pKJARAoFBclM+zlDmQ1yb92zuMpY0yaw8697q8t3QHpoiQR6QFseJxLS5sQ
        JCLe1/u7sWu2O/f1IDkzy09PS2xMnQCK/AqcZIAQeJxL85jgAQAD3AGHDmDQFmgJA31lCiy3+FmT
        ZdQOtzAwMDYBCTAwMDA=
    headers:
      content-length:
      - '1610'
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

      0032want 82773d55f871a539070ba8efd72e8fecff5a2801

      0032have 1905fa0674bcd2933848ce8241c136b24b3e1de7

      0032have bd0b5105346fd6ce48e5015c6640b9bd47eb3947

      0032have fb5067b1aef3ac1ada4b379dbcb7d17255df7d78

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '358'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4Mjc3M2Q1NWY4NzFhNTM5MDcwYmE4ZWZkNzJl
        OGZlY2ZmNWEyODAxMDAzNHNoYWxsb3cgODJlOWU3OTE1NWE4MWIwMTY0ZmRjYmExMjhmOGVhNmIw
        YThjOTg4NjAwMDEwMDBkcGFja2ZpbGUKMDJhNgFQQUNLAAAAAgAAAAaXDniclctNCsIwEEDhfU4x
        e0EmadJJQEQ3gseYpjNatD/EqD2+gifwrb7Nq0UEpA1dq2obTpoD2uR94j5qJscpUKI2p5asNwsX
        mSpER9T0IWgky6FJSNhxFO3JSVTJqoFdRGv4Wa9zgeM0wfHHXS8viwdZeVzusp3LZQ+W0AfvPCJs
        8JvJ8zgOtcr/pzkNK/CyGHOu8OYHdGW+ybT9AKv+RAKaEHiclY1BSgQxEEX3fYrsBamkklQCIs4B
        PERS+TUO2N1DbIc5vgPiAdx83uI9/jEBJ1qA7EsSgYqBug6JMriFwDrUuvWSq1+ubWI7XFCOqiPm
        ytSqMHcpYs24crDMkalXVUp/ftdi8OZ9ahKsohQYR2gNvraBx3HtLZe0tO/jY5/utG3u9IsvAzdP
        b7i39fqJ532eX50XijFlInJPj6FF93W9HAf+Xy7vmGe4r8vADzxXTuSmBnicMzQwMDMxUQhydXTx
        ddXLTWH4HZC+cd3nNVK3vM3n7tl+sSj0fm2FIURRXmq5XklFCUNoxZn9HwtE5f2Z81VYhUrZGd5X
        XzIxAAKF4qJkBknWX2wley5NtvA41+R40GyTt53scwCjiia9vwN4nMvJzEtVMOTKAVFGEMoYQplA
        KFMIZQahzCGUBYSy5AIAV1USQKkIeJwzNDAwMzFRCHJ1dPF11ctNYfgdkL5x3ec1Ure8zefu2X6x
        KPR+bYUhRFF+TopeSUUJQ2jFmf0fC0Tl/ZnzVViFStkZ3ldfgiopTi5KLEnOYIiofrbl8E/7yUc6
        DwhK7wqdJlKldtrEAAgUiouSGfZyB7Ka5F875/GUMSbNYede99eW7gD5+DUEMnicq+ACAAD8AIOF
        MRMIQB4Lpt97f2lUAizQeGrcMDAwNgGHMDAwMA==
    headers:
      content-length:
      - '826'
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

      001fref-prefix refs/heads/v1.0

      001eref-prefix refs/tags/v1.0

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '191'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        0000'
    headers:
      content-length:
      - '205'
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
    uri: http://127.0.0.1:43977/api/v1/users/ann
  response:
    body:
      string: '{"message":"user redirect does not exist [name: ann]","url":"http://127.0.0.1:43977/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/api/v1/users/A.n
  response:
    body:
      string: '{"message":"user redirect does not exist [name: a.n]","url":"http://127.0.0.1:43977/api/swagger"}

        '
    headers:
      content-length:
      - '98'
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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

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

      001bref-prefix refs/heads/

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003fbc8fe1f115a72f9e88ef34ec9219ade1859ba685 refs/heads/side/a

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '391'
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

      0032want bc8fe1f115a72f9e88ef34ec9219ade1859ba685

      0032want dcf8d3ceba9d88623cf587d05f6fb13fe98e5476

      0032have 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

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
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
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
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001bref-prefix refs/heads/

      001aref-prefix refs/tags/

      0000'
    headers:
      content-length:
      - '122'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003d82e9e79155a81b0164fdcba128f8ea6b0a8c9886 refs/heads/main

        003fbc8fe1f115a72f9e88ef34ec9219ade1859ba685 refs/heads/side/a

        003f30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/heads/stable

        003cdcf8d3ceba9d88623cf587d05f6fb13fe98e5476 refs/tags/v1.0

        003c30dbbe6a8a2bdd637f017d547cdf39e10405a0ce refs/tags/v1.1

        0000'
    headers:
      content-length:
      - '391'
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

      0032want bc8fe1f115a72f9e88ef34ec9219ade1859ba685

      0032want dcf8d3ceba9d88623cf587d05f6fb13fe98e5476

      0032have 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '286'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxNDABUEFDSwAAAAIAAAACmA14nJWNSQoCMRAA73lF7oJkmXQ6IOL4kyTd
        raIzGUIUn6/gC6xTXYoanVmLR4gYknC0gEV89YUcperQmOqzA2ByYtWWO69DUxUkX7nkRIjgfJWA
        kUwQkGK9cEIOUwSVn+Paup7XVc8/PRC/rDnxOy/bg/etX47aRjOBw+9L78wXVduy3Mbg/0t1zvW+
        tT4+dahAo6YIeJwzNDAwMzFR8HMND2aYEnlllxavzZHSH/MuWAkvDKxhqewzhMgHuTq6+Lrq5aYw
        vExlqbp+tCK1yaZ2prYsS96yvPsVUEX5OSl6JRUlDKEVZ/Z/LBCV92fOV2EVKmVneF99ycQACBSK
        i5IZxPt6fzd2zXbnvh4kZ2b56WmJjakTAFkdMAy/j6dSEkljx7Fjmjz0RAJGgMxyMDAwNgHEMDAw
        MA==
    headers:
      content-length:
      - '343'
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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/commits?stat=false&verification=false&files=false&page=1&limit=23
  response:
    body:
      string: "[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"message\":\"Fix
        app\\n\\nIt was broken.\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/82773d55f871a539070ba8efd72e8fecff5a2801\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"message\":\"Merge
        side\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"0001-01-01T00:00:00Z\"},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"author\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"committer\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"message\":\"Bump\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"author\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"committer\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"message\":\"Side
        work\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"message\":\"Add
        app\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\",\"html_url\":\"http://127.0.0.1:43977/alice/t454c485-1/commit/fe7f389448f62797e08339d10333e1de5cc536f7\",\"commit\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"message\":\"Start\",\"tree\":{\"url\":\"http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/trees/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[],\"files\":null,\"stats\":null}]\n"
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
      - '6'
      x-total-count:
      - '6'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/side

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003fbc8fe1f115a72f9e88ef34ec9219ade1859ba685 refs/heads/side/a

        0000'
    headers:
      content-length:
      - '147'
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
    uri: http://127.0.0.1:43977/api/v1/repos/alice/t454c485-1/git/commits/refs%2Fheads%2Fside?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: refs/heads/side","url":"http://127.0.0.1:43977/api/swagger"}

        '
    headers:
      content-length:
      - '109'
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

      0021ref-prefix refs/heads/side/a

      0000'
    headers:
      content-length:
      - '102'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:43977/alice/t454c485-1.git/git-upload-pack
  response:
    body:
      string: '005082e9e79155a81b0164fdcba128f8ea6b0a8c9886 HEAD symref-target:refs/heads/main

        003fbc8fe1f115a72f9e88ef34ec9219ade1859ba685 refs/heads/side/a

        0000'
    headers:
      content-length:
      - '147'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
