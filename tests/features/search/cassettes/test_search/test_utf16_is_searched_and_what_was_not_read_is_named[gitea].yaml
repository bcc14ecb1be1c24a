interactions:
- request:
    body: '{"name":"t6cb7372-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/user/repos
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t6cb7372-1","full_name":"alice/t6cb7372-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/languages","html_url":"http://127.0.0.1:41891/alice/t6cb7372-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1","link":"","ssh_url":"root@localhost:alice/t6cb7372-1.git","clone_url":"http://127.0.0.1:41891/alice/t6cb7372-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:53Z","updated_at":"2027-01-04T18:43:53Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"README","content":"eA=="}],"branch":"main"}'
    headers:
      content-length:
      - '110'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/contents
  response:
    body:
      string: '{"files":[{"name":"README","path":"README","sha":"c1b0730e0133447badcfd47fd144e254807b06e1","last_commit_sha":"c346f6a442ebe10b31425c203f31ecab408254da","last_committer_date":"2027-01-04T18:43:53Z","last_author_date":"2027-01-04T18:43:53Z","type":"file","size":1,"encoding":"base64","content":"eA==","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/contents/README?ref=main","html_url":"http://127.0.0.1:41891/alice/t6cb7372-1/src/branch/main/README","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/git/blobs/c1b0730e0133447badcfd47fd144e254807b06e1","download_url":"http://127.0.0.1:41891/alice/t6cb7372-1/raw/branch/main/README","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/contents/README?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/git/blobs/c1b0730e0133447badcfd47fd144e254807b06e1","html":"http://127.0.0.1:41891/alice/t6cb7372-1/src/branch/main/README"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/git/commits/c346f6a442ebe10b31425c203f31ecab408254da","sha":"c346f6a442ebe10b31425c203f31ecab408254da","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t6cb7372-1/commit/c346f6a442ebe10b31425c203f31ecab408254da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:53Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t6cb7372-1/git/trees/6b71cbe8ea087271e1d4e8dba12c766da1e8880d","sha":"6b71cbe8ea087271e1d4e8dba12c766da1e8880d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1837'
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
    uri: http://127.0.0.1:41891/alice/t6cb7372-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41891/alice/t6cb7372-1.git/git-upload-pack
  response:
    body:
      string: '0050c880f28a9f25b3c2dabb91cc8ead4d4d111ce5ed HEAD symref-target:refs/heads/main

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

      0032want c880f28a9f25b3c2dabb91cc8ead4d4d111ce5ed

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '158'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t6cb7372-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjODgwZjI4YTlmMjViM2MyZGFiYjkxY2M4ZWFk
        NGQ0ZDExMWNlNWVkMDAwMTAwMGRwYWNrZmlsZQowMmNjAVBBQ0sAAAACAAAADJoNeJydi0sKwjAQ
        QPc5RfaCTCZ/ENGFe68wmUxowdpSU/D4VryBb/cevL6KaG4+VMiuInkxyaeWC7RqIDbIMYbavDAn
        VAut8uyarQstkHMoRQwUaxx6RrDNGmEqDhJ6V0nR1od51dfHyKJvb5qWh+gTffUiPz3yPJ21iTlD
        SmitPsCO2us09i5/zeq+vYYP86RBaKgXeJwzNDAwMzFRMNAryEtnWPafXetjieOcjevZ4tQln9rt
        TEk9YwhRYAhWEH5wdnzzLZZ3y8KsxWJqjBcevSiqBVVgBFbw81XzhUIhRon/8xeo5TzVONscm8QC
        VWAMVlC6c94vkWtG+2S7vlsmCc0VcVp5Ug+qwASsYEvKPhPNOwzBClHK2cEGrttyrl2/BVUQ5Oro
        4uvKcHBDMR+jsUv12vNX6i+6PAppqGZ7CFWRlKpXUlHCUHJjBufF3w1u/PesV/w+Fsv3+bs1zBVJ
        melgJScOGc18s2pjTUi5XKS57Hs7oQMswVAlOYklmXlgRbm1UqUud94VvVx5uL1YZsvPPl1hBpgi
        iE2b9moucDxhu8ghz7FwUa7M6hepfFlQFbn5Kak5ekmZeQwbYiLdOM47NpvMyEt/xuZ2gyX8bTAA
        uPKOxTJ4nGMwAAAAMgAxMnicYzAEAAAzADIyeJxjMAIAADQAMzJ4nGMwBgAANQA0MnicYzABAAA2
        ADUxeJyrAAAAeQB5Pnic+/efwZ0hiOEaQzAQugIAKYsEWDl4nHvJlV50eNvh+akAGJoFDboBeJz7
        /y+fIY8hlYGXgYvBnaGI4RvDfSgPAGyMBmG+B3icK0stKs7Mz1PIKCkpKLbS10/PLNHNSSvWA9IZ
        pUl6yfm5+sUFqcn6ZYZc+ZkpCsUZiUamZlYGFAKu4syqVAVLLgBqfSEXBXfnYNa3WPPuIyLTKlWi
        pAClIjAwMDYBijAwMDA=
    headers:
      content-length:
      - '812'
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
    uri: http://127.0.0.1:41891/alice/t6cb7372-1.git/git-upload-pack
  response:
    body:
      string: '0050c880f28a9f25b3c2dabb91cc8ead4d4d111ce5ed HEAD symref-target:refs/heads/main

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

      0032want c880f28a9f25b3c2dabb91cc8ead4d4d111ce5ed

      0032have 57c19b5f83da04eea6563b165c7c33a1c5d1152a

      0032have 6d7d1a7544dcee72e9a9c387731cb4f98e2d1300

      0032have 74d89809d1fb80460fde3ba8fbc65d0ef3f73b04

      0032have 75b99efa14d632be1d8af73962129d1442a9c92e

      0032have a6ff072af174419cb1af065e2719e53eb96465cc

      0032have b05c594608cf418334986e67e60646d80457ed53

      0032have b2bd29a041c83da2406e4171a26d1cabe8650e6a

      0032have b464be3429dc0053205a236b533045b66cd6d7da

      0032have c1b0730e0133447badcfd47fd144e254807b06e1

      0032have f9ea83d071120118ff9fa0266ce528cd835d6204

      000ddeepen 1

      001ffilter blob:limit=10485761

      0009done

      0000'
    headers:
      content-length:
      - '659'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t6cb7372-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjODgwZjI4YTlmMjViM2MyZGFiYjkxY2M4ZWFk
        NGQ0ZDExMWNlNWVkMDAwMTAwMGRwYWNrZmlsZQowYTFhAVBBQ0sAAAACAAAAA5oNeJydi0sKwjAQ
        QPc5RfaCTCZ/ENGFe68wmUxowdpSU/D4VryBb/cevL6KaG4+VMiuInkxyaeWC7RqIDbIMYbavDAn
        VAut8uyarQstkHMoRQwUaxx6RrDNGmEqDhJ6V0nR1od51dfHyKJvb5qWh+gTffUiPz3yPJ21iTlD
        SmitPsCO2us09i5/zeq+vYYP86RBaKgXeJwzNDAwMzFRMNAryEtnWPafXetjieOcjevZ4tQln9rt
        TEk9YwhRYAhWEH5wdnzzLZZ3y8KsxWJqjBcevSiqBVVgBFbw81XzhUIhRon/8xeo5TzVONscm8QC
        VWAMVlC6c94vkWtG+2S7vlsmCc0VcVp5Ug+qwASsYEvKPhPNOwzBClHK2cEGrttyrl2/BVUQ5Oro
        4uvKcHBDMR+jsUv12vNX6i+6PAppqGZ7CFWRlKpXUlHCUHJjBufF3w1u/PesV/w+Fsv3+bs1zBVJ
        melgJScOGc18s2pjTUi5XKS57Hs7oQMswVAlOYklmXlgRbm1UqUud94VvVx5uL1YZsvPPl1hBpgi
        iE2b9moucDxhu8ghz7FwUa7M6hepfFlQFbn5Kak5ekmZeQwbYiLdOM47NpvMyEt/xuZ2gyX8bTAA
        uPKOxbjMqwV4nO3FMQ0AIAwAsB+fg5DsmiFcYGDGUMHXPl3Vt0+MuTOjJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmS
        JEmSJEmSJEmSJEmSJEmSJEmSJEmSJEmSpD89bWACCsXXIgqFWxF/P87f9R0fc1ysEF8wMDA2ASMw
        MDAw
    headers:
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
