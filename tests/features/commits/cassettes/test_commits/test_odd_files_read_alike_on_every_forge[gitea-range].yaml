interactions:
- request:
    body: '{"name":"t134c4f2-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t134c4f2-1","full_name":"alice/t134c4f2-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/languages","html_url":"http://127.0.0.1:36401/alice/t134c4f2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1","link":"","ssh_url":"root@localhost:alice/t134c4f2-1.git","clone_url":"http://127.0.0.1:36401/alice/t134c4f2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:45Z","updated_at":"2027-01-04T21:15:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"6ab400895834b9cfa91747c723523f038c37c2da","last_committer_date":"2027-01-04T21:15:45Z","last_author_date":"2027-01-04T21:15:45Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:36401/alice/t134c4f2-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:36401/alice/t134c4f2-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/contents/placeholder?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:36401/alice/t134c4f2-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/git/commits/6ab400895834b9cfa91747c723523f038c37c2da","sha":"6ab400895834b9cfa91747c723523f038c37c2da","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t134c4f2-1/commit/6ab400895834b9cfa91747c723523f038c37c2da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:45Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t134c4f2-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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

      001dref-prefix refs/heads/v1

      001cref-prefix refs/tags/v1

      001fref-prefix refs/heads/main

      001eref-prefix refs/tags/main

      0000'
    headers:
      content-length:
      - '187'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t134c4f2-1.git/git-upload-pack
  response:
    body:
      string: '00506943c353e2336d952ed1a3b9f3f6b3d3ada1215c HEAD symref-target:refs/heads/main

        003d6943c353e2336d952ed1a3b9f3f6b3d3ada1215c refs/heads/main

        003aafd17e7991d0a1124a5651023a4753b079573c83 refs/tags/v1

        0000'
    headers:
      content-length:
      - '203'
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
    uri: http://127.0.0.1:36401/alice/t134c4f2-1.git/info/refs?service=git-upload-pack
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

      0032want 6943c353e2336d952ed1a3b9f3f6b3d3ada1215c

      0032want afd17e7991d0a1124a5651023a4753b079573c83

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
    uri: http://127.0.0.1:36401/alice/t134c4f2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMmEBUEFDSwAAAAIAAAAClQ14nJXLSwoCMQyA4X1P0b0gSR9JCzI4R8m0
        GRWcB6WKx3fAE/iv/s3Xm6qlGMGFKgFrcRQEtFJRSoUxF1/FJyWiScwuTdduZa7IyjljBUF0QSJF
        BOclcPQTcI7sS/JGXv2+NTuuqx1/e6n6RrjqR5b9qeet3QaLDAEzJQB7giNTtmV59K7/SzPOB/sC
        2gM90pYKeJyVi8EKwjAQBe/5ir0LsonZjYKI9U/S5FUF00hIi59vwS9wDsNcpjeA4MNhcsij6KhJ
        JCVVlyFusziJTk85ZHs0cemP2miYZxp+ec5YLV/xieX9wr62+4VsYG8te2ba8YZJtZRn7/j/NDdM
        teELVGUxQUQTZz1/EZi+A42me7rkKjaKnv0wMDA2ATAwMDAw
    headers:
      content-length:
      - '321'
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

      0032want 6943c353e2336d952ed1a3b9f3f6b3d3ada1215c

      0032want afd17e7991d0a1124a5651023a4753b079573c83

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
    uri: http://127.0.0.1:36401/alice/t134c4f2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhZmQxN2U3OTkxZDBhMTEyNGE1NjUxMDIzYTQ3
        NTNiMDc5NTczYzgzMDAzNHNoYWxsb3cgNjk0M2MzNTNlMjMzNmQ5NTJlZDFhM2I5ZjNmNmIzZDNh
        ZGExMjE1YzAwMDEwMDBkcGFja2ZpbGUKMDMwNgFQQUNLAAAAAgAAAAeVDXiclctLCgIxDIDhfU/R
        vSBJH0kLMjhHybQZFZwHpYrHd8AT+K/+zdebqqUYwYUqAWtxFAS0UlFKhTEXX8UnJaJJzC5N125l
        rsjKOWMFQXRBIkUE5yVw9BNwjuxL8kZe/b41O66rHX97qfpGuOpHlv2p563dBosMATMlAHuCI1O2
        ZXn0rv9LM84H+wLaAz3Slgp4nJWLwQrCMBAF7/mKvQuyidmNgoj1T9LkVQXTSEiLn2/BL3AOw1ym
        N4Dgw2FyyKPoqEkkJVWXIW6zOIlOTzlkezRx6Y/aaJhnGn55zlgtX/GJ5f3Cvrb7hWxgby17Ztrx
        hkm1lGfv+P80N0y14QtUZTFBpgx4nDMxAAKFRIUkhoMrVHzPsL0y/3HxRYf5Ux/e0s+HLxgaGJiZ
        mCik5BfrlVSUMPA4Htd1ilJduEZfXPBwKbN47zKGCqiS1NyCkkqGZ3Mfzd508Zqzd7fmuvKoG4ee
        9ARPhCrIyU/P1yvIS2foyLoj+lF0gorGpO7IUu+4ioezuZmAasxNTRWKSvP0ijMYHJQ/cYb/z3ne
        bhwhuunWztbrnxadMAG7swLoToHFO05vefv9np3y7OxXoWc1npesYwEA/DZQxKgCeJwBKADX/zEw
        MDY0NCAiw7wiIOaXpS50eHQAlMmaMoDSfS67dcYbPc9+sJpxb/c5+hHFrQF4nDM0MDAzMVGoYMhq
        Fu58+vIg37QXin5Rm26znczfvBwAmLkMWqcIeJwzMQAChUSFJAZvr3WzjzV4rm6r1BB8XH/y61Qu
        5jBDAwMzExOFlPxivZKKEgaFG9a/rjIvEdxu9vvsuTkbjBJel7lCleTkp+frFeSlM7zWm1ylUlxb
        F3Uv98SD3dZ3vT6GtUHVFJXm6RVnMDgof+IM/5/zvN04QnTTrZ2t1z8tOgEA9aE4fqMCeJwzNDAw
        MzFRSFZI0SupKGGYcnKWUcOlWr3dpcekbc/XbZhVmP8dANa+DqcV6+TPn4bAA2OButupJBSb9iNM
        MDAwNgF4MDAwMA==
    headers:
      content-length:
      - '922'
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

      0032want afd17e7991d0a1124a5651023a4753b079573c83

      0032want 6943c353e2336d952ed1a3b9f3f6b3d3ada1215c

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
    uri: http://127.0.0.1:36401/alice/t134c4f2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2OTQzYzM1M2UyMzM2ZDk1MmVkMWEzYjlmM2Y2
        YjNkM2FkYTEyMTVjMDAzNHNoYWxsb3cgYWZkMTdlNzk5MWQwYTExMjRhNTY1MTAyM2E0NzUzYjA3
        OTU3M2M4MzAwMDEwMDBkcGFja2ZpbGUKMDNhMAFQQUNLAAAAAgAAAA+VDXiclctLCgIxDIDhfU/R
        vSBJH0kLMjhHybQZFZwHpYrHd8AT+K/+zdebqqUYwYUqAWtxFAS0UlFKhTEXX8UnJaJJzC5N125l
        rsjKOWMFQXRBIkUE5yVw9BNwjuxL8kZe/b41O66rHX97qfpGuOpHlv2p563dBosMATMlAHuCI1O2
        ZXn0rv9LM84H+wLaAz3Slgp4nJWLwQrCMBAF7/mKvQuyidmNgoj1T9LkVQXTSEiLn2/BL3AOw1ym
        N4Dgw2FyyKPoqEkkJVWXIW6zOIlOTzlkezRx6Y/aaJhnGn55zlgtX/GJ5f3Cvrb7hWxgby17Ztrx
        hkm1lGfv+P80N0y14QtUZTFBpgx4nDMxAAKFRIUkhoMrVHzPsL0y/3HxRYf5Ux/e0s+HLxgaGJiZ
        mCik5BfrlVSUMPA4Htd1ilJduEZfXPBwKbN47zKGCqiS1NyCkkqGZ3Mfzd508Zqzd7fmuvKoG4ee
        9ARPhCrIyU/P1yvIS2foyLoj+lF0gorGpO7IUu+4ioezuZmAasxNTRWKSvP0ijMYHJQ/cYb/z3ne
        bhwhuunWztbrnxadMAG7swLoToHFO05vefv9np3y7OxXoWc1npesYwEA/DZQxKgCeJwBKADX/zEw
        MDY0NCAiw7wiIOaXpS50eHQAlMmaMoDSfS67dcYbPc9+sJpxb/c5+hHFrQF4nDM0MDAzMVGoYMhq
        Fu58+vIg37QXin5Rm26znczfvBwAmLkMWqcIeJwzMQAChUSFJAZvr3WzjzV4rm6r1BB8XH/y61Qu
        5jBDAwMzExOFlPxivZKKEgaFG9a/rjIvEdxu9vvsuTkbjBJel7lCleTkp+frFeSlM7zWm1ylUlxb
        F3Uv98SD3dZ3vT6GtUHVFJXm6RVnMDgof+IM/5/zvN04QnTTrZ2t1z8tOgEA9aE4fqMCeJwzNDAw
        MzFRSFZI0SupKGGYcnKWUcOlWr3dpcekbc/XbZhVmP8dANa+DqezAnicy8nMS1Uw5MoBUUYQyhhC
        mUAoUy4Avv8KGj14nEvk5UriSeblSs1L4eUCABL0Aq8weJwDAAAAAAE0eJxjKCnPBwACvQFbM3ic
        S8/nAgACIADhsQJ4nNPWVkjSr+TS1VVIBFIpmWlpCrq66ZklIC5YBgCN3AjMO3icS+TlSuJJ5uVK
        zUsBAA2gApg0eJxjyM9LBQACkgFDl5OdqP7asY/XeuF7p/ZDcno18jAwMDYBsTAwMDA=
    headers:
      content-length:
      - '1076'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
