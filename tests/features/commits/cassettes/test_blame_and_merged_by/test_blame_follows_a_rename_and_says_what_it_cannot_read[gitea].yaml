interactions:
- request:
    body: '{"name":"tfdf5de3-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42629/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfdf5de3-1","full_name":"alice/tfdf5de3-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/languages","html_url":"http://127.0.0.1:42629/alice/tfdf5de3-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1","link":"","ssh_url":"root@localhost:alice/tfdf5de3-1.git","clone_url":"http://127.0.0.1:42629/alice/tfdf5de3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:27Z","updated_at":"2027-01-04T18:48:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"df1027db3600d809942913070b40f47deae4eae5","last_committer_date":"2027-01-04T18:48:27Z","last_author_date":"2027-01-04T18:48:27Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:42629/alice/tfdf5de3-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:42629/alice/tfdf5de3-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/contents/placeholder?ref=main","git":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:42629/alice/tfdf5de3-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/git/commits/df1027db3600d809942913070b40f47deae4eae5","sha":"df1027db3600d809942913070b40f47deae4eae5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42629/alice/tfdf5de3-1/commit/df1027db3600d809942913070b40f47deae4eae5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:48:27Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/info/refs?service=git-upload-pack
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

      0032want 56a2ab0fd1f14d5dda065e3ce34a426043d3ab67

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMzUBUEFDSwAAAAIAAAAFkg14nJXLyw3CMAwA0HunyB0JOR83qYQQC7AA
        NztxAKltqihUDMMGjNHF6Aq8+2tVRBnjvM/CaM3AmpxHb0I/CGsMKD2xWGIbpVuoytyUThjZACBz
        DonRO7JEGQ0YHTMSEezFpY5e7VGqupXtq7bPTKM6JVnDRd40LaMcS72flfbg9NAHAHWAXRfLND1b
        k79jdy2r/AC2bUFAlQp4nJXLQQoCMQxA0X1Pkb0gSQ0TBRHnDHOCTExVsFMpUTz+CJ7Av3qbH90d
        XBB9zuS54LAXyyxiByy8I85lEFMyy7MmfcWtdRiXBcYfjxd/E579o/X58G3r1xOQIBMhI8IGvyVr
        td4j/P8zTaE9Vgh1MOKjBnicMzQwMDMxUUjNLSipZHg299HsTRevOXt3a64rj7px6ElP8ERDiIKc
        /PR8vYK8dIbvuZcs1j7oFH9WqJ6yMEuJISog3NbEAAgUiouSGW7tbD0p82iDnzv3034/XpEJ8zub
        kgAIGCjsowJ4nDM0MDAzMVHISy3XK6koYZjUrFf5RpL/449CodbUVadNzu7RqgMA2GMOKKgGeJwz
        NDAwMzFRSM0tKKlkeDb30exNF685e3drriuPunHoSU/wREOIgpz89Hy9grx0hu+5lyzWPugUf1ao
        nrIwS4khKiDcFqomPydFr6SihCG04sz+jwWi8v7M+SqsQqXsDO+rLwEAsg4on73pO7oW96pFpd+S
        xJapFMm39JswMDA2AaAwMDAw
    headers:
      content-length:
      - '588'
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

      0032want 56a2ab0fd1f14d5dda065e3ce34a426043d3ab67

      0032have e69de29bb2d1d6434b8b29ae775ad8c2e48c5391

      0032have f76dd238ade08917e6712764a16a22005a50573d

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '259'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1NmEyYWIwZmQxZjE0ZDVkZGEwNjVlM2NlMzRh
        NDI2MDQzZDNhYjY3MDAwMTAwMGRwYWNrZmlsZQowMTgwAVBBQ0sAAAACAAAABJINeJyVy8sNwjAM
        ANB7p8gdCTkfN6mEEAuwADc7cQCpbaooVAzDBozRxegKvPtrVUQZ47zPwmjNwJqcR29CPwhrDCg9
        sVhiG6VbqMrclE4Y2QAgcw6J0TuyRBkNGB0zEhHsxaWOXu1RqrqV7au2z0yjOiVZw0XeNC2jHEu9
        n5X24PTQBwB1gF0XyzQ9W5O/Y3ctq/wAtm1BQKMGeJwzNDAwMzFRSM0tKKlkeDb30exNF685e3dr
        riuPunHoSU/wREOIgpz89Hy9grx0hu+5lyzWPugUf1aonrIwS4khKiDc1sQACBSKi5IZbu1sPSnz
        aIOfO/fTfj9ekQnzO5uSAAgYKOyjAnicMzQwMDMxUchLLdcrqShhmNSsV/lGkv/jj0Kh1tRVp03O
        7tGqAwDYYw4ovgN4nMvJzEtVMOTKAVFGEMoYQplwpWWWpfJCOGYQyhxCWUAoSy4ART4R+puR2MXX
        MJJsyc0aCN0odbx2RZYwMDA2AbYwMDAw
    headers:
      content-length:
      - '480'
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

      0032want 1d5cb2005bbf8db574a3aaf52021cf5aaa0be34d

      0032have e69de29bb2d1d6434b8b29ae775ad8c2e48c5391

      0032have f76dd238ade08917e6712764a16a22005a50573d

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxZDVjYjIwMDViYmY4ZGI1NzRhM2FhZjUyMDIx
        Y2Y1YWFhMGJlMzRkMDAwMTAwMGRwYWNrZmlsZQowMTJjAVBBQ0sAAAACAAAAA5UKeJyVy0EKAjEM
        QNF9T5G9IEkNEwUR5wxzgkxMVbBTKVE8/giewL96mx/dHVwQfc7kueCwF8ssYgcsvCPOZRBTMsuz
        Jn3FrXUYlwXGH48XfxOe/aP1+fBt69cTkCATISPCBr8la7XeI/z/M02hPVYIdTDiqAZ4nDM0MDAz
        MVFIzS0oqWR4NvfR7E0Xrzl7d2uuK4+6cehJT/BEQ4iCnPz0fL2CvHSG77mXLNY+6BR/VqiesjBL
        iSEqINwWqiY/J0WvpKKEIbTizP6PBaLy/sz5KqxCpewM76svAQCyDiifvwN4nMvJzEtVMOTKAVFG
        EMoYQplAKFMIZQahzCGUBYSy5AIAV1USQNdiN/Q2G3XnudH+iWAmQ9ExEgAwMDA2AecwMDAw
    headers:
      content-length:
      - '396'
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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/commits/1d5cb2005bbf8db574a3aaf52021cf5aaa0be34d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/commits/56a2ab0fd1f14d5dda065e3ce34a426043d3ab67/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/commits/1d5cb2005bbf8db574a3aaf52021cf5aaa0be34d/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 3, head_branch: , base_branch: ]","url":"http://127.0.0.1:42629/api/swagger"}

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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

      0032want 56a2ab0fd1f14d5dda065e3ce34a426043d3ab67

      0032have dab985c91ce2b04e470be58f4e0d14909f898262

      0032have f76dd238ade08917e6712764a16a22005a50573d

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '259'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1NmEyYWIwZmQxZjE0ZDVkZGEwNjVlM2NlMzRh
        NDI2MDQzZDNhYjY3MDAwMTAwMGRwYWNrZmlsZQowMTMwAVBBQ0sAAAACAAAAA5INeJyVy8sNwjAM
        ANB7p8gdCTkfN6mEEAuwADc7cQCpbaooVAzDBozRxegKvPtrVUQZ47zPwmjNwJqcR29CPwhrDCg9
        sVhiG6VbqMrclE4Y2QAgcw6J0TuyRBkNGB0zEhHsxaWOXu1RqrqV7au2z0yjOiVZw0XeNC2jHEu9
        n5X24PTQBwB1gF0XyzQ9W5O/Y3ctq/wAtm1BQKMGeJwzNDAwMzFRSM0tKKlkeDb30exNF685e3dr
        riuPunHoSU/wREOIgpz89Hy9grx0hu+5lyzWPugUf1aonrIwS4khKiDc1sQACBSKi5IZbu1sPSnz
        aIOfO/fTfj9ekQnzO5uSAAgYKOwweJwDAAAAAAELVqilhpLLL7+d6TVNhjihzMNGMDAwNgF6MDAw
        MA==
    headers:
      content-length:
      - '400'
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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfdf5de3-1","full_name":"alice/tfdf5de3-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/languages","html_url":"http://127.0.0.1:42629/alice/tfdf5de3-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1","link":"","ssh_url":"root@localhost:alice/tfdf5de3-1.git","clone_url":"http://127.0.0.1:42629/alice/tfdf5de3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:27Z","updated_at":"2027-01-04T18:48:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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

      0032want 56a2ab0fd1f14d5dda065e3ce34a426043d3ab67

      0032have dab985c91ce2b04e470be58f4e0d14909f898262

      0032have e69de29bb2d1d6434b8b29ae775ad8c2e48c5391

      000ddeepen 1

      001ffilter blob:limit=16777217

      0009done

      0000'
    headers:
      content-length:
      - '259'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1NmEyYWIwZmQxZjE0ZDVkZGEwNjVlM2NlMzRh
        NDI2MDQzZDNhYjY3MDAwMTAwMGRwYWNrZmlsZQowMTMxAVBBQ0sAAAACAAAAA5INeJyVy8sNwjAM
        ANB7p8gdCTkfN6mEEAuwADc7cQCpbaooVAzDBozRxegKvPtrVUQZ47zPwmjNwJqcR29CPwhrDCg9
        sVhiG6VbqMrclE4Y2QAgcw6J0TuyRBkNGB0zEhHsxaWOXu1RqrqV7au2z0yjOiVZw0XeNC2jHEu9
        n5X24PTQBwB1gF0XyzQ9W5O/Y3ctq/wAtm1BQKMGeJwzNDAwMzFRSM0tKKlkeDb30exNF685e3dr
        riuPunHoSU/wREOIgpz89Hy9grx0hu+5lyzWPugUf1aonrIwS4khKiDc1sQACBSKi5IZbu1sPSnz
        aIOfO/fTfj9ekQnzO5uSAAgYKOwxeJxjAAAAAQABNuGKx44O/A6RZ6TNo8uGBu9XVjAwMDYB4zAw
        MDA=
    headers:
      content-length:
      - '401'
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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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

      001fref-prefix refs/heads/nope

      001eref-prefix refs/tags/nope

      0000'
    headers:
      content-length:
      - '130'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/git/commits/nope?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: nope","url":"http://127.0.0.1:42629/api/swagger"}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42629/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42629/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:47:58Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfdf5de3-1","full_name":"alice/tfdf5de3-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1/languages","html_url":"http://127.0.0.1:42629/alice/tfdf5de3-1","url":"http://127.0.0.1:42629/api/v1/repos/alice/tfdf5de3-1","link":"","ssh_url":"root@localhost:alice/tfdf5de3-1.git","clone_url":"http://127.0.0.1:42629/alice/tfdf5de3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:48:27Z","updated_at":"2027-01-04T18:48:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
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

      0000'
    headers:
      content-length:
      - '69'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:42629/alice/tfdf5de3-1.git/git-upload-pack
  response:
    body:
      string: '005056a2ab0fd1f14d5dda065e3ce34a426043d3ab67 HEAD symref-target:refs/heads/main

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
