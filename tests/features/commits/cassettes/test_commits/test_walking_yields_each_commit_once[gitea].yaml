interactions:
- request:
    body: '{"name":"td8f395f-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:42311/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:42311/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:42311/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:41:10Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td8f395f-1","full_name":"alice/td8f395f-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/languages","html_url":"http://127.0.0.1:42311/alice/td8f395f-1","url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1","link":"","ssh_url":"root@localhost:alice/td8f395f-1.git","clone_url":"http://127.0.0.1:42311/alice/td8f395f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:41:59Z","updated_at":"2027-01-04T18:41:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/contents
  response:
    body:
      string: '{"files":[{"name":"placeholder","path":"placeholder","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"8f0e09664b257c9256c478d2bef567a6ac1bca25","last_committer_date":"2027-01-04T18:41:59Z","last_author_date":"2027-01-04T18:41:59Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/contents/placeholder?ref=main","html_url":"http://127.0.0.1:42311/alice/td8f395f-1/src/branch/main/placeholder","git_url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:42311/alice/td8f395f-1/raw/branch/main/placeholder","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/contents/placeholder?ref=main","git":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:42311/alice/td8f395f-1/src/branch/main/placeholder"}}],"commit":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/8f0e09664b257c9256c478d2bef567a6ac1bca25","sha":"8f0e09664b257c9256c478d2bef567a6ac1bca25","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:42311/alice/td8f395f-1/commit/8f0e09664b257c9256c478d2bef567a6ac1bca25","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:59Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:41:59Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/133bb38fc4e4bf6b551f1f04db7e48f04cac2877","sha":"133bb38fc4e4bf6b551f1f04db7e48f04cac2877","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/commits?stat=false&verification=false&files=false&page=1&limit=7
  response:
    body:
      string: "[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"message\":\"Fix
        app\\n\\nIt was broken.\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/82773d55f871a539070ba8efd72e8fecff5a2801\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"message\":\"Merge
        side\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"0001-01-01T00:00:00Z\"},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"author\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"committer\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"message\":\"Bump\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"author\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"committer\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"message\":\"Side
        work\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"message\":\"Add
        app\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/fe7f389448f62797e08339d10333e1de5cc536f7\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"message\":\"Start\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[],\"files\":null,\"stats\":null}]\n"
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/raw/.mailmap?ref=HEAD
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
    uri: http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/commits?stat=false&verification=false&files=false&page=1&limit=11
  response:
    body:
      string: "[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-06T12:00:00Z\"},\"message\":\"Fix
        app\\n\\nIt was broken.\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"sha\":\"82e9e79155a81b0164fdcba128f8ea6b0a8c9886\",\"created\":\"2024-01-06T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/82773d55f871a539070ba8efd72e8fecff5a2801\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/82773d55f871a539070ba8efd72e8fecff5a2801\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-05T12:00:00Z\"},\"message\":\"Merge
        side\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/82773d55f871a539070ba8efd72e8fecff5a2801\",\"sha\":\"82773d55f871a539070ba8efd72e8fecff5a2801\",\"created\":\"2024-01-05T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"0001-01-01T00:00:00Z\"},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"author\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"committer\":{\"name\":\"renovate[bot]\",\"email\":\"dev13@example.org\",\"date\":\"2024-01-04T12:00:00Z\"},\"message\":\"Bump\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/2c34ccd46930a9733b787faf3932f63430b9cc05\",\"sha\":\"2c34ccd46930a9733b787faf3932f63430b9cc05\",\"created\":\"2024-01-04T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"author\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"committer\":{\"name\":\"Zo\xEB
        \xDCnal\",\"email\":\"dev8@example.org\",\"date\":\"2024-01-03T12:00:00Z\"},\"message\":\"Side
        work\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"sha\":\"bc8fe1f115a72f9e88ef34ec9219ade1859ba685\",\"created\":\"2024-01-03T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-02T12:00:00Z\"},\"message\":\"Add
        app\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"sha\":\"dcf8d3ceba9d88623cf587d05f6fb13fe98e5476\",\"created\":\"2024-01-02T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"0001-01-01T00:00:00Z\"}],\"files\":null,\"stats\":null},{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\",\"html_url\":\"http://127.0.0.1:42311/alice/td8f395f-1/commit/fe7f389448f62797e08339d10333e1de5cc536f7\",\"commit\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/commits/fe7f389448f62797e08339d10333e1de5cc536f7\",\"author\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"committer\":{\"name\":\"Ann
        Author\",\"email\":\"dev10@example.org\",\"date\":\"2024-01-01T12:00:00Z\"},\"message\":\"Start\",\"tree\":{\"url\":\"http://127.0.0.1:42311/api/v1/repos/alice/td8f395f-1/git/trees/fe7f389448f62797e08339d10333e1de5cc536f7\",\"sha\":\"fe7f389448f62797e08339d10333e1de5cc536f7\",\"created\":\"2024-01-01T12:00:00Z\"},\"verification\":null},\"author\":null,\"committer\":null,\"parents\":[],\"files\":null,\"stats\":null}]\n"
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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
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

      0032want 82e9e79155a81b0164fdcba128f8ea6b0a8c9886

      0032want bc8fe1f115a72f9e88ef34ec9219ade1859ba685

      0032want dcf8d3ceba9d88623cf587d05f6fb13fe98e5476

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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjA0NDUBUEFDSwAAAAIAAAAHmA14nJWNSQoCMRAA73lF7oJkmXQ6IOL4kyTd
        raIzGUIUn6/gC6xTXYoanVmLR4gYknC0gEV89YUcperQmOqzA2ByYtWWO69DUxUkX7nkRIjgfJWA
        kUwQkGK9cEIOUwSVn+Paup7XVc8/PRC/rDnxOy/bg/etX47aRjOBw+9L78wXVduy3Mbg/0t1zvW+
        tT4+dahAo5cNeJyVy0sKAjEQRdF5VpG5IC+pfEHEXkpIVVSwu0OI4vIVXIF3dCZ3DhHN7G0KCN6T
        sGM0W5FgI1CMOOGa4ULmonoZsk3dJDZK2bnUgo05ChJRZgMiEsPia/UUWlTlOW/70Mu26eXHE8vL
        4CLvsvaHHPdxPWsT4UwOCdAHfFN1X9f7nPL/qRZmXXr/AEt7PmmXDniclctNCsIwEEDhfU4xe0Em
        adJJQEQ3gseYpjNatD/EqD2+gifwrb7Nq0UEpA1dq2obTpoD2uR94j5qJscpUKI2p5asNwsXmSpE
        R9T0IWgky6FJSNhxFO3JSVTJqoFdRGv4Wa9zgeM0wfHHXS8viwdZeVzusp3LZQ+W0AfvPCJs8JvJ
        8zgOtcr/pzkNK/CyGHOu8OYHdGW+ybT9AKv+RAKaEHiclY1BSgQxEEX3fYrsBamkklQCIs4BPERS
        +TUO2N1DbIc5vgPiAdx83uI9/jEBJ1qA7EsSgYqBug6JMriFwDrUuvWSq1+ubWI7XFCOqiPmytSq
        MHcpYs24crDMkalXVUp/ftdi8OZ9ahKsohQYR2gNvraBx3HtLZe0tO/jY5/utG3u9IsvAzdPb7i3
        9fqJ532eX50XijFlInJPj6FF93W9HAf+Xy7vmGe4r8vADzxXTuSaDXicnctdCgIhEADgd0/hexD+
        jgoR0TWih1FnKshcxF06fnuGvvdvDiJpmFkbR1DBZUanE1gdnAmRDCEy+uxVUkYsOOgzZS0cqy2U
        MdUYwdjCPoaqPANnbZlSJO8CCFznsw+5p77hpFvu8y5PlTZtL/TFtrzp2MfjLHVQzkICpeRB7UTp
        rb3mpL+yuK5t+QF5YEJXlw14nJXLSw7CIBAA0D2nYG9ipgWGITHGO7hzR2FGG21pCH4O4w08Ri+m
        V/DtX6vMGgF9sha5t9B5azhkIRQAw8Y5kmQ4xQGDWmLluemchLJJPMSQibA3SRz5DE5Qhs4IB2Jn
        Pap4b5dS9amsH72+53jTu8wPOvArTsuNt6We97rzYHsyPYDewI9KZZrG1vjvqI5jZv0s9foFv91C
        kZUKeJyVy0EKAjEMQNF9T9G9MCRjYjYizhk8QdOmKtiplCgeX2FO4F+9zfdhFmdOBlVqtqLEtSDP
        lUkEGJVqFlA86D5rSC+/9RGXdY3LxmOxN8LZPqk9Hzb1cT1FFCBEIIC4g18h99bu7vb/GS6ehn8B
        YsAxdSm/9jYJfv32Um6HyeWQS6d5jyQwMDA2AZcwMDAw
    headers:
      content-length:
      - '1116'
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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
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
    uri: http://127.0.0.1:42311/alice/td8f395f-1.git/git-upload-pack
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
version: 1
