interactions:
- request:
    body: '{"name":"tf529be3-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/user/repos
  response:
    body:
      string: '{"id":28,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:37129/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37129/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:30:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tf529be3-1","full_name":"alice/tf529be3-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/languages","html_url":"http://127.0.0.1:37129/alice/tf529be3-1","url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1","link":"","ssh_url":"root@localhost:alice/tf529be3-1.git","clone_url":"http://127.0.0.1:37129/alice/tf529be3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-02T13:31:11Z","updated_at":"2027-01-02T13:31:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"b0d53864d64587684933872b2dfbaa50919dc7fd","last_committer_date":"2027-01-02T13:31:11Z","last_author_date":"2027-01-02T13:31:11Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/a?ref=main","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/a","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:37129/alice/tf529be3-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/a?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/b0d53864d64587684933872b2dfbaa50919dc7fd","sha":"b0d53864d64587684933872b2dfbaa50919dc7fd","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/commit/b0d53864d64587684933872b2dfbaa50919dc7fd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:11Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:11Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/trees/b39954843ff6e09ec3aa2b942938c30c6bd1629e","sha":"b39954843ff6e09ec3aa2b942938c30c6bd1629e","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Tidy up\n\nAlso [skip CI] here","files":[{"operation":"create","path":"b","content":"Yg=="}],"branch":"main"}'
    headers:
      content-length:
      - '121'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"63d8dbd40c23542e740659a7168a0ce3138ea748","last_commit_sha":"02ebc0c5f24bc37de605058b87d5bcd74ed60884","last_committer_date":"2027-01-02T13:31:12Z","last_author_date":"2027-01-02T13:31:12Z","type":"file","size":1,"encoding":"base64","content":"Yg==","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/b?ref=main","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/b","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","download_url":"http://127.0.0.1:37129/alice/tf529be3-1/raw/branch/main/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/b?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/63d8dbd40c23542e740659a7168a0ce3138ea748","html":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/b"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/02ebc0c5f24bc37de605058b87d5bcd74ed60884","sha":"02ebc0c5f24bc37de605058b87d5bcd74ed60884","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/commit/02ebc0c5f24bc37de605058b87d5bcd74ed60884","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/b0d53864d64587684933872b2dfbaa50919dc7fd","sha":"b0d53864d64587684933872b2dfbaa50919dc7fd","created":"0001-01-01T00:00:00Z"}],"message":"Tidy
        up\n\nAlso [skip CI] here\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/trees/c7daaf9ba4c835622864bcf90edbb341b8bee79c","sha":"c7daaf9ba4c835622864bcf90edbb341b8bee79c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2015'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"[skip ci] Docs","files":[{"operation":"create","path":"c","content":"Yw=="}],"branch":"main","new_branch":"dev"}'
    headers:
      content-length:
      - '124'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents
  response:
    body:
      string: '{"files":[{"name":"c","path":"c","sha":"3410062ba67c5ed59b854387a8bc0ec012479368","last_commit_sha":"a6e4e2c33ca82596656ec9236cb36eea88b73eba","last_committer_date":"2027-01-02T13:31:12Z","last_author_date":"2027-01-02T13:31:12Z","type":"file","size":1,"encoding":"base64","content":"Yw==","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/c?ref=dev","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/dev/c","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","download_url":"http://127.0.0.1:37129/alice/tf529be3-1/raw/branch/dev/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/c?ref=dev","git":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/3410062ba67c5ed59b854387a8bc0ec012479368","html":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/dev/c"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/a6e4e2c33ca82596656ec9236cb36eea88b73eba","sha":"a6e4e2c33ca82596656ec9236cb36eea88b73eba","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/commit/a6e4e2c33ca82596656ec9236cb36eea88b73eba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/02ebc0c5f24bc37de605058b87d5bcd74ed60884","sha":"02ebc0c5f24bc37de605058b87d5bcd74ed60884","created":"0001-01-01T00:00:00Z"}],"message":"[skip
        ci] Docs\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/trees/24e88cb96c396400000ef706d1ca1ed9a88251aa","sha":"24e88cb96c396400000ef706d1ca1ed9a88251aa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1994'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Do not skip ci","files":[{"operation":"create","path":"d","content":"ZA=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents
  response:
    body:
      string: '{"files":[{"name":"d","path":"d","sha":"c59d9b6344f1af00e504ba698129f07a34bbed8d","last_commit_sha":"7948e0b72712b8894b8419c9c6da90b91880ccc6","last_committer_date":"2027-01-02T13:31:13Z","last_author_date":"2027-01-02T13:31:13Z","type":"file","size":1,"encoding":"base64","content":"ZA==","target":null,"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/d?ref=main","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/d","git_url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/c59d9b6344f1af00e504ba698129f07a34bbed8d","download_url":"http://127.0.0.1:37129/alice/tf529be3-1/raw/branch/main/d","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/contents/d?ref=main","git":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/blobs/c59d9b6344f1af00e504ba698129f07a34bbed8d","html":"http://127.0.0.1:37129/alice/tf529be3-1/src/branch/main/d"}}],"commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/7948e0b72712b8894b8419c9c6da90b91880ccc6","sha":"7948e0b72712b8894b8419c9c6da90b91880ccc6","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/commit/7948e0b72712b8894b8419c9c6da90b91880ccc6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:13Z"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/02ebc0c5f24bc37de605058b87d5bcd74ed60884","sha":"02ebc0c5f24bc37de605058b87d5bcd74ed60884","created":"0001-01-01T00:00:00Z"}],"message":"Do
        not skip ci\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/trees/26795c4ad673afc40b4f9a0a769f74ee53260e3f","sha":"26795c4ad673afc40b4f9a0a769f74ee53260e3f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1999'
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
    uri: http://127.0.0.1:37129/alice/tf529be3-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c7948e0b72712b8894b8419c9c6da90b91880ccc6
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003ca6e4e2c33ca82596656ec9236cb36eea88b73eba refs/heads/dev\n003d7948e0b72712b8894b8419c9c6da90b91880ccc6
        refs/heads/main\n0000"
    headers:
      content-length:
      - '491'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant 7948e0b72712b8894b8419c9c6da90b91880ccc6 ofs-delta shallow filter

      0011deepen 10000

      0012filter tree:0

      00000009done

      '
    headers:
      content-length:
      - '123'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:37129/alice/tf529be3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwMDAwMDhOQUsKUEFDSwAAAAIAAAADlQ54nJ2NSwoCMRAF9zlF7wVp8w+IKOhBkk4HgzOTYYzg
        8Y14A9+uHhTVN2aQ1gVDOmbrVCykMekSIkZnQ3Ga2ShpkVURa9x46YCSEyGZInUi5TJbNGh88i6b
        RHko2aL3WsRXv7cNLlMlhts7zuvEcIxfPPMP99TmExxc8D7Y0YcdjonxzrV3/ksW1wZL6/B81BWo
        ig/l7ETvkw94nJ2LywrCMBBF9/mK2QuSJmkeIGIRF+7diYuZZIrF1pY0Bf17K/6BZ3cO95bMDNEl
        xDYQmuh1bZXy1lBsg+REpE1FnphdiGLCzM8CJFOt102ypvbOehO09k6RSi0h1jJUIUXXJoFLuY8Z
        mr6LDKcXDlPPsMOvHvin2zgOe6hc8D5Y6xRs5IpY69CVwn+dxaVLb1gmIZp+HuE6P7oJjucb3Dmz
        +AAy9Em2lQt4nJ2MQQrCMBBF9znF7AVJMjHNgEhduPAYk3GKgcRKScHjW+kNfLv34P++qEJGolNI
        AacpqiUVZPaZgidMglZifrjoSQ2v/TkvcK1FFG4fbu+qcOafjrrrUeZ2ATdQShTj4OBgN8xWW+ld
        /xqb+6v0whX2F/MFrNo3dIwdEgqyalVeqQkQhqSyeB+W34bN
    headers:
      content-length:
      - '492'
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
    uri: http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/dev?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/a6e4e2c33ca82596656ec9236cb36eea88b73eba","sha":"a6e4e2c33ca82596656ec9236cb36eea88b73eba","created":"2027-01-02T13:31:12Z","html_url":"http://127.0.0.1:37129/alice/tf529be3-1/commit/a6e4e2c33ca82596656ec9236cb36eea88b73eba","commit":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/a6e4e2c33ca82596656ec9236cb36eea88b73eba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-02T13:31:12Z"},"message":"[skip
        ci] Docs\n","tree":{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/trees/a6e4e2c33ca82596656ec9236cb36eea88b73eba","sha":"a6e4e2c33ca82596656ec9236cb36eea88b73eba","created":"2027-01-02T13:31:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37129/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37129/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:30:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:37129/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:37129/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-02T13:30:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:37129/api/v1/repos/alice/tf529be3-1/git/commits/02ebc0c5f24bc37de605058b87d5bcd74ed60884","sha":"02ebc0c5f24bc37de605058b87d5bcd74ed60884","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:37129/alice/tf529be3-1.git/info/refs?service=git-upload-pack
  response:
    body:
      string: "001e# service=git-upload-pack\n0000014c7948e0b72712b8894b8419c9c6da90b91880ccc6
        HEAD\0multi_ack thin-pack side-band side-band-64k ofs-delta shallow deepen-since
        deepen-not deepen-relative no-progress include-tag multi_ack_detailed allow-tip-sha1-in-want
        allow-reachable-sha1-in-want no-done symref=HEAD:refs/heads/main filter object-format=sha1
        agent=git/2.56.0-Linux\n003ca6e4e2c33ca82596656ec9236cb36eea88b73eba refs/heads/dev\n003d7948e0b72712b8894b8419c9c6da90b91880ccc6
        refs/heads/main\n0000"
    headers:
      content-length:
      - '491'
      content-type:
      - application/x-git-upload-pack-advertisement
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '004bwant a6e4e2c33ca82596656ec9236cb36eea88b73eba ofs-delta shallow filter

      0011deepen 10000

      0012filter tree:0

      00000009done

      '
    headers:
      content-length:
      - '123'
      content-type:
      - application/x-git-upload-pack-request
    method: POST
    uri: http://127.0.0.1:37129/alice/tf529be3-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwMDAwMDhOQUsKUEFDSwAAAAIAAAADlQ54nJ2NTQrCMBBG9znF7AVJ0vxMQERBTyEuJpMRg60t
        bQSPr8Ub+HbvwcfXZhGwThA5p8BdCk6vyC3qUAyTkZII0XpDpCaa5dlAW8ms2d+sy9zFIkF77TFj
        LD5ziU5K0IhO0avdxxmOfWWB85uGqRfY0aoH+emWx2EPJibEFEK0sFnv1bcOtTX5a6wuy6NOwPUK
        p5EX9QGsakTEkw94nJ2LywrCMBBF9/mK2QuSJmkeIGIRF+7diYuZZIrF1pY0Bf17K/6BZ3cO95bM
        DNElxDYQmuh1bZXy1lBsg+REpE1FnphdiGLCzM8CJFOt102ypvbOehO09k6RSi0h1jJUIUXXJoFL
        uY8Zmr6LDKcXDlPPsMOvHvin2zgOe6hc8D5Y6xRs5IpY69CVwn+dxaVLb1gmIZp+HuE6P7oJjucb
        3Dmz+AAy9Em2lQt4nJ2MQQrCMBBF9znF7AVJMjHNgEhduPAYk3GKgcRKScHjW+kNfLv34P++qEJG
        olNIAacpqiUVZPaZgidMglZifrjoSQ2v/TkvcK1FFG4fbu+qcOafjrrrUeZ2ATdQShTj4OBgN8xW
        W+ld/xqb+6v0whX2F/MFrNo3dANZCuXRmj1I+WnVcv7Gnl0X1TG7
    headers:
      content-length:
      - '495'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
