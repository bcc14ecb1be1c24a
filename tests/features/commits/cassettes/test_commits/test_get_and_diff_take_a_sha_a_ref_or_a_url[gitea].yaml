interactions:
- request:
    body: '{"name":"t93ac57a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:40153/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:40153/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:40153/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:08:05Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t93ac57a-1","full_name":"alice/t93ac57a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/languages","html_url":"http://127.0.0.1:40153/alice/t93ac57a-1","url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1","link":"","ssh_url":"root@localhost:alice/t93ac57a-1.git","clone_url":"http://127.0.0.1:40153/alice/t93ac57a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:08:24Z","updated_at":"2027-01-04T21:08:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"a5a5c260509e020d9db2b3da75ecf6e1dc05ac0f","last_committer_date":"2027-01-04T21:08:24Z","last_author_date":"2027-01-04T21:08:24Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:40153/alice/t93ac57a-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:40153/alice/t93ac57a-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/contents/placeholder?ref=main","git":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:40153/alice/t93ac57a-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/a5a5c260509e020d9db2b3da75ecf6e1dc05ac0f","sha":"a5a5c260509e020d9db2b3da75ecf6e1dc05ac0f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:40153/alice/t93ac57a-1/commit/a5a5c260509e020d9db2b3da75ecf6e1dc05ac0f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:08:24Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/tags/main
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"82e9e79155a81b0164fdcba128f8ea6b0a8c9886","message":"Fix
        app\n\nIt was broken.","url":"http://127.0.0.1:40153/alice/t93ac57a-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","author":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"committer":{"name":"Ann
        Author","email":"dev10@example.org","username":""},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2024-01-06T12:00:00Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '729'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?sha=main&stat=true&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","sha":"82e9e79155a81b0164fdcba128f8ea6b0a8c9886","created":"2024-01-06T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t93ac57a-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-06T12:00:00Z"},"message":"Fix
        app\n\nIt was broken.","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/trees/82e9e79155a81b0164fdcba128f8ea6b0a8c9886","sha":"82e9e79155a81b0164fdcba128f8ea6b0a8c9886","created":"2024-01-06T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801","sha":"82773d55f871a539070ba8efd72e8fecff5a2801","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":3,"additions":1,"deletions":2}}]

        '
    headers:
      content-length:
      - '1170'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?files=false&limit=1&page=2&sha=main&stat=true&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?files=false&limit=1&page=6&sha=main&stat=true&verification=false>;
        rel="last"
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/alice/t93ac57a-1.git/git-upload-pack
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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:40153/alice/t93ac57a-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886.diff
  response:
    body:
      string: "diff --git a/old.txt b/new.txt\nsimilarity index 100%\nrename from
        old.txt\nrename to new.txt\ndiff --git a/scratch b/scratch\ndeleted file mode
        100644\nindex 587be6b..0000000\n--- a/scratch\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\ndiff
        --git a/src/app.py b/src/app.py\nindex c4352f8..7725732 100644\n--- a/src/app.py\n+++
        b/src/app.py\n@@ -7,7 +7,7 @@ line 6\n line 7\n line 8\n line 9\n-line 10\n+ten\n
        line 11\n line 12\n line 13\n"
    headers:
      content-length:
      - '404'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/branches/v1.0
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?sha=v1.0&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","sha":"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","created":"2024-01-02T12:00:00Z","html_url":"http://127.0.0.1:40153/alice/t93ac57a-1/commit/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","author":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"committer":{"name":"Ann
        Author","email":"dev10@example.org","date":"2024-01-02T12:00:00Z"},"message":"Add
        app","tree":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/trees/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","sha":"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","created":"2024-01-02T12:00:00Z"},"verification":null},"author":null,"committer":null,"parents":[{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7","sha":"fe7f389448f62797e08339d10333e1de5cc536f7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-length:
      - '1117'
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?files=false&limit=1&page=2&sha=v1.0&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits?files=false&limit=1&page=2&sha=v1.0&stat=false&verification=false>;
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/tags/v1.0
  response:
    body:
      string: '{"name":"v1.0","message":"Add app","id":"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","commit":{"url":"http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","sha":"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476","created":"2024-01-02T12:00:00Z"},"zipball_url":"http://127.0.0.1:40153/alice/t93ac57a-1/archive/v1.0.zip","tarball_url":"http://127.0.0.1:40153/alice/t93ac57a-1/archive/v1.0.tar.gz"}

        '
    headers:
      content-length:
      - '440'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:40153/api/swagger"}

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
    uri: http://127.0.0.1:40153/alice/t93ac57a-1.git/git-upload-pack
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
    uri: http://127.0.0.1:40153/alice/t93ac57a-1.git/git-upload-pack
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886.diff
  response:
    body:
      string: "diff --git a/old.txt b/new.txt\nsimilarity index 100%\nrename from
        old.txt\nrename to new.txt\ndiff --git a/scratch b/scratch\ndeleted file mode
        100644\nindex 587be6b..0000000\n--- a/scratch\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\ndiff
        --git a/src/app.py b/src/app.py\nindex c4352f8..7725732 100644\n--- a/src/app.py\n+++
        b/src/app.py\n@@ -7,7 +7,7 @@ line 6\n line 7\n line 8\n line 9\n-line 10\n+ten\n
        line 11\n line 12\n line 13\n"
    headers:
      content-length:
      - '404'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82773d55f8.diff
  response:
    body:
      string: 'diff --git a/src/side.py b/src/side.py

        new file mode 100644

        index 0000000..2299c37

        --- /dev/null

        +++ b/src/side.py

        @@ -0,0 +1 @@

        +side

        '
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:40153/api/v1/repos/alice/t93ac57a-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886.diff
  response:
    body:
      string: "diff --git a/old.txt b/new.txt\nsimilarity index 100%\nrename from
        old.txt\nrename to new.txt\ndiff --git a/scratch b/scratch\ndeleted file mode
        100644\nindex 587be6b..0000000\n--- a/scratch\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\ndiff
        --git a/src/app.py b/src/app.py\nindex c4352f8..7725732 100644\n--- a/src/app.py\n+++
        b/src/app.py\n@@ -7,7 +7,7 @@ line 6\n line 7\n line 8\n line 9\n-line 10\n+ten\n
        line 11\n line 12\n line 13\n"
    headers:
      content-length:
      - '404'
      content-type:
      - text/plain; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
