interactions:
- request:
    body: '{"name":"t99551fd-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/user/repos
  response:
    body:
      string: '{"id":17,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:42311/alice/t99551fd-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:42311/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:17Z","updated_at":"2027-01-04T18:42:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"MQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","last_committer_date":"2027-01-04T18:42:17Z","last_author_date":"2027-01-04T18:42:17Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/a?ref=main","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/a","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:42311/alice/t99551fd-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/a?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/commit/91f11c3f20dd18a11eb3031e88b63c597a98fd74","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:17Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1802'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1
  response:
    body:
      string: '{"id":17,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:42311/alice/t99551fd-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:42311/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:17Z","updated_at":"2027-01-04T18:42:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"2027-01-04T18:42:17Z","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/commit/91f11c3f20dd18a11eb3031e88b63c597a98fd74","commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:17Z"},"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/trees/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"2027-01-04T18:42:17Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[],"files":null,"stats":null}

        '
    headers:
      content-length:
      - '2011'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1.0","target":"91f11c3f20dd18a11eb3031e88b63c597a98fd74"}'
    headers:
      content-length:
      - '71'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/tags
  response:
    body:
      string: '{"name":"v1.0","message":"Initial commit","id":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"2027-01-04T18:42:17Z"},"zipball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.0.zip","tarball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.0.tar.gz"}

        '
    headers:
      content-length:
      - '447'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Add export","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"main"}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"3df637e7343be7137bc2b76683dc1e31ace66015","last_committer_date":"2027-01-04T18:42:19Z","last_author_date":"2027-01-04T18:42:19Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/b?ref=main","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/b","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:42311/alice/t99551fd-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/b?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/b"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/3df637e7343be7137bc2b76683dc1e31ace66015","sha":"3df637e7343be7137bc2b76683dc1e31ace66015","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/commit/3df637e7343be7137bc2b76683dc1e31ace66015","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:19Z"},"parents":[{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"0001-01-01T00:00:00Z"}],"message":"Add
        export\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/trees/5e62cad80e1084c9c1e6b6977e6a275ee57a239e","sha":"5e62cad80e1084c9c1e6b6977e6a275ee57a239e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1995'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Fix import","files":[{"operation":"create","path":"c","content":"Yw=="}],"branch":"main"}'
    headers:
      content-length:
      - '101'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents
  response:
    body:
      string: '{"files":[{"name":"c","path":"c","sha":"3410062ba67c5ed59b854387a8bc0ec012479368","last_commit_sha":"df59f55966fc0c0574854365c65302a13af983d2","last_committer_date":"2027-01-04T18:42:20Z","last_author_date":"2027-01-04T18:42:20Z","type":"file","size":1,"encoding":"base64","content":"Yw==","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/c?ref=main","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/c","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","download_url":"http://127.0.0.1:42311/alice/t99551fd-1/raw/branch/main/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/contents/c?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","html":"http://127.0.0.1:42311/alice/t99551fd-1/src/branch/main/c"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/df59f55966fc0c0574854365c65302a13af983d2","sha":"df59f55966fc0c0574854365c65302a13af983d2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/commit/df59f55966fc0c0574854365c65302a13af983d2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"parents":[{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/3df637e7343be7137bc2b76683dc1e31ace66015","sha":"3df637e7343be7137bc2b76683dc1e31ace66015","created":"0001-01-01T00:00:00Z"}],"message":"Fix
        import\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/trees/d95f8825b750654c6978e65fb2fcfa1be2d0e2eb","sha":"d95f8825b750654c6978e65fb2fcfa1be2d0e2eb","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1995'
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
    uri: http://127.0.0.1:42311/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: '0050df59f55966fc0c0574854365c65302a13af983d2 HEAD symref-target:refs/heads/main

        003c91f11c3f20dd18a11eb3031e88b63c597a98fd74 refs/tags/v1.0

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:42311/alice/t99551fd-1.git/info/refs?service=git-upload-pack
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

      0032want df59f55966fc0c0574854365c65302a13af983d2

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
    uri: http://127.0.0.1:42311/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxY2EBUEFDSwAAAAIAAAADkQ54nJ2LSwrCMBQA9znF2wuST/NeAlJ0offI
        5wUDjS0hQo9vxRs4uxmY0Zkhe1uc0zaSlWinhJ4coy1Rl1SCiqyzZM1RbKHza4DJBQ0xmclEJmUo
        Jh0J0ZmcFBsVEiNKZUV4j+fa4bbUxHDfQ9sWhkv46pV/ek5rm0GR99I5NUk4yQNx1FbH4L9m8ag7
        1LatfYgP1QFDzJEOeJydi10KwjAQBt9zin0XJNs0Pwsi9sGDbJOvWLC2hAg9vhVv4LzNwLQKkEfo
        spZkwTb1WTIjjEFiRNAuesBH7ZzAbFrxaiQ8MWc3dbYUTsqM0VnHSGkMLnuJKmkqsTf6bo+10vCc
        M+i+67I9QRf96g0/Ped1uRJHEZsSO6GTPTBHXebW8NdshlII+7bWZj6YokNmlQt4nJ2MSwrCMBBA
        9znF7AWZYCYfENGFC48xTaYYSGwpI3h8I72By/fgPd1EoEhGRKJiWWT2zlEKPOTkfcSS3ERSMNBs
        +K3PZYNbq1ng/uG+NoEz//AqOx7z0i9gQ0oYoz0FOIw1mmF7VZW/YvN4Va3cYL+YLxs7OBiAgnfO
        A3zCWU1m4XwWhCvmAOP0MDAwNgESMDAwMA==
    headers:
      content-length:
      - '481'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/commits/3df637e7343be7137bc2b76683dc1e31ace66015/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 17, head_branch: , base_branch: ]","url":"http://127.0.0.1:42311/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/raw/.mailmap?ref=HEAD
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42311/api/swagger"}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/commits/df59f55966fc0c0574854365c65302a13af983d2/pull
  response:
    body:
      string: '{"message":"pull request does not exist [id: 0, issue_id: 0, head_repo_id:
        0, base_repo_id: 17, head_branch: , base_branch: ]","url":"http://127.0.0.1:42311/api/swagger"}

        '
    headers:
      content-length:
      - '171'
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

      0032want 91f11c3f20dd18a11eb3031e88b63c597a98fd74

      0032want df59f55966fc0c0574854365c65302a13af983d2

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
    uri: http://127.0.0.1:42311/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkZjU5ZjU1OTY2ZmMwYzA1NzQ4NTQzNjVjNjUz
        MDJhMTNhZjk4M2QyMDAzNHNoYWxsb3cgOTFmMTFjM2YyMGRkMThhMTFlYjMwMzFlODhiNjNjNTk3
        YTk4ZmQ3NDAwMDEwMDBkcGFja2ZpbGUKMDFiNwFQQUNLAAAAAgAAAASRDnicnYtLCsIwFAD3OcXb
        C5JP814CUnSh98jnBQONLSFCj2/FGzi7GZjRmSF7W5zTNpKVaKeEnhyjLVGXVIKKrLNkzVFsofNr
        gMkFDTGZyUQmZSgmHQnRmZwUGxUSI0plRXiP59rhttTEcN9D2xaGS/jqlX96TmubQZH30jk1STjJ
        A3HUVsfgv2bxqDvUtq19iA/VAUPMlQt4nJ2MSwrCMBBA9znF7AWZYCYfENGFC48xTaYYSGwpI3h8
        I72By/fgPd1EoEhGRKJiWWT2zlEKPOTkfcSS3ERSMNBs+K3PZYNbq1ng/uG+NoEz//AqOx7z0i9g
        Q0oYoz0FOIw1mmF7VZW/YvN4Va3cYL+YLxs7OBinBXicMzQwMDMxUUhkCFvGKrNogzbL+0lXRXnm
        fWNwsNl4zxAimcSQfOP2FR7lEL0StsjlYl08j4X7lntAJZMZTATYtJfVxF2d3ercvmIP3wEh98kZ
        APmAHjatAXicMzQwMDMxUUhkCFvGKrNogzbL+0lXRXnmfWNwsNl4DwB/0Qpl4TWBWP8RGCfYRWrx
        /pGJPXpfljAwMDYBPTAwMDA=
    headers:
      content-length:
      - '587'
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

      0032want 3410062ba67c5ed59b854387a8bc0ec012479368

      0032want 63d8dbd40c23542e740659a7168a0ce3138ea748

      0009done

      0000'
    headers:
      content-length:
      - '165'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:42311/alice/t99551fd-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwMzgBUEFDSwAAAAIAAAACMXicSwYAAGQAZDF4nEsCAABjAGMgeffawM/e
        JGjcqrUr9q07Ghv4MDAwNgHNMDAwMA==
    headers:
      content-length:
      - '79'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1
  response:
    body:
      string: '{"id":17,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t99551fd-1","full_name":"alice/t99551fd-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/languages","html_url":"http://127.0.0.1:42311/alice/t99551fd-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1","link":"","ssh_url":"root@localhost:alice/t99551fd-1.git","clone_url":"http://127.0.0.1:42311/alice/t99551fd-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:17Z","updated_at":"2027-01-04T18:42:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases/tags/v1.1
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:42311/api/swagger"}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/refs/tags
  response:
    body:
      string: '[{"ref":"refs/tags/v1.0","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/refs/tags/v1.0","object":{"type":"commit","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74"}}]

        '
    headers:
      content-length:
      - '297'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/tags/v1.1
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: v1.1","url":"http://127.0.0.1:42311/api/swagger"}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/HEAD?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/df59f55966fc0c0574854365c65302a13af983d2","sha":"df59f55966fc0c0574854365c65302a13af983d2","created":"2027-01-04T18:42:20Z","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/commit/df59f55966fc0c0574854365c65302a13af983d2","commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/df59f55966fc0c0574854365c65302a13af983d2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:20Z"},"message":"Fix
        import\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/trees/df59f55966fc0c0574854365c65302a13af983d2","sha":"df59f55966fc0c0574854365c65302a13af983d2","created":"2027-01-04T18:42:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/3df637e7343be7137bc2b76683dc1e31ace66015","sha":"3df637e7343be7137bc2b76683dc1e31ace66015","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"tag_name":"v1.1","body":"- Add export\n- Fix import","name":"v1.1","target_commitish":"df59f55966fc0c0574854365c65302a13af983d2"}'
    headers:
      content-length:
      - '131'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases
  response:
    body:
      string: '{"id":21,"tag_name":"v1.1","target_commitish":"df59f55966fc0c0574854365c65302a13af983d2","name":"v1.1","body":"-
        Add export\n- Fix import","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases/21","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/releases/tag/v1.1","tarball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.tar.gz","zipball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.zip","upload_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases/21/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T18:42:22Z","published_at":"2027-01-04T18:42:22Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}

        '
    headers:
      content-length:
      - '1192'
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases
  response:
    body:
      string: '[{"id":21,"tag_name":"v1.1","target_commitish":"df59f55966fc0c0574854365c65302a13af983d2","name":"v1.1","body":"-
        Add export\n- Fix import","url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases/21","html_url":"http://127.0.0.1:42311/alice/t99551fd-1/releases/tag/v1.1","tarball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.tar.gz","zipball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.zip","upload_url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/releases/21/assets","draft":false,"prerelease":false,"created_at":"2027-01-04T18:42:22Z","published_at":"2027-01-04T18:42:22Z","author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"assets":[]}]

        '
    headers:
      content-length:
      - '1194'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/tags
  response:
    body:
      string: '[{"name":"v1.1","message":"Fix import","id":"df59f55966fc0c0574854365c65302a13af983d2","commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/df59f55966fc0c0574854365c65302a13af983d2","sha":"df59f55966fc0c0574854365c65302a13af983d2","created":"2027-01-04T18:42:20Z"},"zipball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.zip","tarball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.1.tar.gz"},{"name":"v1.0","message":"Initial
        commit","id":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/t99551fd-1/git/commits/91f11c3f20dd18a11eb3031e88b63c597a98fd74","sha":"91f11c3f20dd18a11eb3031e88b63c597a98fd74","created":"2027-01-04T18:42:17Z"},"zipball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.0.zip","tarball_url":"http://127.0.0.1:42311/alice/t99551fd-1/archive/v1.0.tar.gz"}]

        '
    headers:
      content-length:
      - '892'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
