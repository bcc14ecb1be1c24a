interactions:
- request:
    body: '{"name":"t9871503-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"app.py","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK"},{"operation":"create","path":"old
      name.py","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK"},{"operation":"create","path":"gone.txt","content":"YnllCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '773'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","last_committer_date":"2027-01-04T21:16:02Z","last_author_date":"2027-01-04T21:16:02Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","last_committer_date":"2027-01-04T21:16:02Z","last_author_date":"2027-01-04T21:16:02Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","last_committer_date":"2027-01-04T21:16:02Z","last_author_date":"2027-01-04T21:16:02Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/d0bbf35045c81fba1597f981a175e03b4b7f6d74","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:02Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: "{\"message\":\"Change\",\"files\":[{\"operation\":\"update\",\"path\":\"app.py\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\"},{\"operation\":\"delete\",\"path\":\"old
      name.py\",\"content\":\"\"},{\"operation\":\"create\",\"path\":\"n\xEBw name.py\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\"},{\"operation\":\"delete\",\"path\":\"gone.txt\",\"content\":\"\"}],\"branch\":\"main\",\"new_branch\":\"feature\"}"
    headers:
      content-length:
      - '854'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c\",\"last_committer_date\":\"2027-01-04T21:16:03Z\",\"last_author_date\":\"2027-01-04T21:16:03Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c\",\"last_committer_date\":\"2027-01-04T21:16:03Z\",\"last_author_date\":\"2027-01-04T21:16:03Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c\",\"sha\":\"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/t9871503-1/commit/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:03Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:03Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74\",\"sha\":\"d0bbf35045c81fba1597f981a175e03b4b7f6d74\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"feature","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:04Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Second","files":[{"operation":"create","path":"two.txt","content":"Mgo="}],"branch":"feature"}'
    headers:
      content-length:
      - '106'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"two.txt","path":"two.txt","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"0de27949c198975e48ead6d05d8055f30b55273d","last_committer_date":"2027-01-04T21:16:04Z","last_author_date":"2027-01-04T21:16:04Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","html_url":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/two.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:36401/alice/t9871503-1/raw/branch/feature/two.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","git":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:36401/alice/t9871503-1/src/branch/feature/two.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/0de27949c198975e48ead6d05d8055f30b55273d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"0001-01-01T00:00:00Z"}],"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/5ae42b2cb88f116735b6f76dee557852e062d72d","sha":"5ae42b2cb88f116735b6f76dee557852e062d72d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2048'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=5&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/0de27949c198975e48ead6d05d8055f30b55273d","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=7&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/0de27949c198975e48ead6d05d8055f30b55273d","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..6b0820d 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two\n line
        3\n line 4\n line 5\n@@ -17,7 +19,6 @@ line 16\n line 17\n line 18\n line
        19\n-line 20\n line 21\n line 22\n line 23\ndiff --git a/gone.txt b/gone.txt\ndeleted
        file mode 100644\nindex b023018..0000000\n--- a/gone.txt\n+++ /dev/null\n@@
        -1 +0,0 @@\n-bye\ndiff --git a/old name.py b/n\xEBw name.py\nsimilarity index
        95%\nrename from old name.py\nrename to n\xEBw name.py\nindex 788d51d..17136bb
        100644\n--- a/old name.py\t\n+++ b/n\xEBw name.py\t\n@@ -7,7 +7,7 @@ line
        106\n line 107\n line 108\n line 109\n-line 110\n+changed\n line 111\n line
        112\n line 113\ndiff --git a/three.txt b/three.txt\nnew file mode 100644\nindex
        0000000..00750ed\n--- /dev/null\n+++ b/three.txt\n@@ -0,0 +1 @@\n+3\ndiff
        --git a/two.txt b/two.txt\nnew file mode 100644\nindex 0000000..0cfbf08\n---
        /dev/null\n+++ b/two.txt\n@@ -0,0 +1 @@\n+2\n"
    headers:
      content-length:
      - '908'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/0de27949c198975e48ead6d05d8055f30b55273d","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:04Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"2027-01-04T21:16:04Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d.diff
  response:
    body:
      string: 'diff --git a/two.txt b/two.txt

        new file mode 100644

        index 0000000..0cfbf08

        --- /dev/null

        +++ b/two.txt

        @@ -0,0 +1 @@

        +2

        '
    headers:
      content-length:
      - '120'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:07Z","closed_at":null,"pin_order":0}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '0050d0bbf35045c81fba1597f981a175e03b4b7f6d74 HEAD symref-target:refs/heads/main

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

      0032want 963a7eb57f8c2b7226e35088e7104a01886b0bf4

      0032want d0bbf35045c81fba1597f981a175e03b4b7f6d74

      0032want efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '233'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNWUBUEFDSwAAAAIAAAAEnw14nJ2LQQrCMBBF9zlF9oJMmiaTARFdeAFv
        kCY/WGhtCRE9vi3ewL97n/daBTQNUoyJ4lGICno4BgcrJoF5sNa4QM6lTq2x4tk0ZXQsvSQjQdih
        D4jZZ3J594qlwbmObVbx1R5L1ddpTNC3T5zXCfoUd7zgh8e0zGdtWISErff6QNvU9s5ja/grVne8
        614/v6KZQqedDXicnYtBCsIwEEX3OUX2gqRJM0lARBeewBPMTH6x0NpSInh8K97At3sPXtsAGxm9
        F6+S89B1lEIUGhJVIMaUo4cjX5OvZuUNz2YxsCohiwqFngmiobihIJbMkqqXfQ6khl/tsWz2Oo0K
        e3vzvE6wJ/7qBT896jKfbZdKcSUF6u3B7Zi9zmNr+Gs2d+jyrOYDPuVDIZ0NeJydi1sKwjAQAP9z
        ivwLsmke2wURRTzIbrKxBfugRPD4VryB8zcD0zZVm/qOIXchllQleyKNIA6RAEt1nU+lS4RSzMqb
        zs0WEKk+Qoi5d1XYRcJKvWOHUcFLEKypYDD8asOy2etzzGrvb57Wp9oTf/WiPz3mZTpbh0RA6JO3
        B9gxe53G1vSv2dwGnh9qPl0/QaqVC3icnYxBCsIwEEX3OcXsBUlm0qQBEV248BjTZMRAYksZweNb
        6Q18u/fgf11FALFY67yQTMmPSMyPTFPBGMiFgUtIUfzoBsNvfc4rXFvNArcP96UJnPinF9n1mOd+
        BhdTsilSQDjYDbPVXlXlr7G5v6pWbrC/mC+BpzcdqdiHyIxJR0/DhJ7TF5OV77HEZTAwMDYBrDAw
        MDA=
    headers:
      content-length:
      - '629'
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

      0032want 963a7eb57f8c2b7226e35088e7104a01886b0bf4

      0032want efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c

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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlZmFjYzZlOGJjYjYzNGE2ZWJjMzkwZjllNTk4
        YWI3ZDJiNzZkMzZjMDAzNHNoYWxsb3cgOTYzYTdlYjU3ZjhjMmI3MjI2ZTM1MDg4ZTcxMDRhMDE4
        ODZiMGJmNDAwMDEwMDBkcGFja2ZpbGUKMDFlOQFQQUNLAAAAAgAAAASfDXicnYtBCsIwEEX3OUX2
        gkyaJpMBEV14AW+QJj9YaG0JET2+Ld7Av3uf91oFNA1SjIniUYgKejgGBysmgXmw1rhAzqVOrbHi
        2TRldCy9JCNB2KEPiNlncnn3iqXBuY5tVvHVHkvV12lM0LdPnNcJ+hR3vOCHx7TMZ21YhISt9/pA
        29T2zmNr+CtWd7zrXj+/oplCp50NeJydi1sKwjAQAP9zivwLsmke2wURRTzIbrKxBfugRPD4VryB
        8zcD0zZVm/qOIXchllQleyKNIA6RAEt1nU+lS4RSzMqbzs0WEKk+Qoi5d1XYRcJKvWOHUcFLEKyp
        YDD8asOy2etzzGrvb57Wp9oTf/WiPz3mZTpbh0RA6JO3B9gxe53G1vSv2dwGnh9qPl0/QaqiCXic
        MzQwMDMxUUgsKNArqGTI5lC4axyze8Gf3qo5O1el60ze88vFEKIi7/DqcoW8xNxUkDpx4ew9i1IO
        2/k1fN4rGsUgVZN3WA6qriSjKDVVr6SihIGhlO8O+zXH2DPs65gDX1pWMylt3wVTVJ4PVsLz+0NH
        25+VK2W2B79pNznhf/qpznwAuT05h2WADHicm8ToNcELAAUrAbhKh8uJ7GuPDh0dKkEaAhnNlj+G
        MDAwNgEVMDAwMA==
    headers:
      content-length:
      - '637'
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

      0032want 963a7eb57f8c2b7226e35088e7104a01886b0bf4

      0032have 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032have 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5NjNhN2ViNTdmOGMyYjcyMjZlMzUwODhlNzEw
        NGEwMTg4NmIwYmY0MDAwMTAwMGRwYWNrZmlsZQowMTViAVBBQ0sAAAACAAAABJ8NeJydi0EKwjAQ
        Rfc5RfaCTJomkwERXXgBb5AmP1hobQkRPb4t3sC/e5/3WgU0DVKMieJRiAp6OAYHKyaBebDWuEDO
        pU6tseLZNGV0LL0kI0HYoQ+I2WdyefeKpcG5jm1W8dUeS9XXaUzQt0+c1wn6FHe84IfHtMxnbViE
        hK33+kDb1PbOY2v4K1Z3vOteP7+imUKnogl4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtX
        petM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOqq4koyg1Va+kooSBoZTv
        Dvs1x9gz7OuYA19aVjMpbd8FU1SeD1bC8/tDR9uflStltge/aTc54X/6qc58ALk9OYcyeJwz5gIA
        AHIAPjJ4nDPiAgAAcAA9OHXtucbJTFwXlq4o2G8WZilyGzAwMDYBrjAwMDA=
    headers:
      content-length:
      - '443'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","sha":"efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c","created":"2027-01-04T21:16:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/d0bbf35045c81fba1597f981a175e03b4b7f6d74","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '0050d0bbf35045c81fba1597f981a175e03b4b7f6d74 HEAD symref-target:refs/heads/main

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

      0032want d0bbf35045c81fba1597f981a175e03b4b7f6d74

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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkMGJiZjM1MDQ1YzgxZmJhMTU5N2Y5ODFhMTc1
        ZTAzYjRiN2Y2ZDc0MDAwMTAwMGRwYWNrZmlsZQowMTBmAVBBQ0sAAAACAAAAApULeJydjEEKwjAQ
        Rfc5xewFSWbSpAERXbjwGNNkxEBiSxnB41vpDXy79+B/XUUAsVjrvJBMyY9IzI9MU8EYyIWBS0hR
        /OgGw299zitcW80Ctw/3pQmc+KcX2fWY534GF1OyKVJAONgNs9VeVeWvsbm/qlZusL+YL4GnNx2t
        BnicMzQwMDMxUUgsKNArqGRYM8P8bMSeiRuaK5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rw
        tOeZOgW7v1Z4Tb783WI1VE1+TopCXmJuKsioit7A237pHNsDKt1Uli8TTlWX8FQBAN5eKURDVWNW
        AZahSSxMxiUn5agDDjxjMDAwNgE8MDAwMA==
    headers:
      content-length:
      - '367'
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

      0032want d0bbf35045c81fba1597f981a175e03b4b7f6d74

      0032want efacc6e8bcb634a6ebc390f9e598ab7d2b76d36c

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
    uri: http://127.0.0.1:36401/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlZmFjYzZlOGJjYjYzNGE2ZWJjMzkwZjllNTk4
        YWI3ZDJiNzZkMzZjMDAzNHNoYWxsb3cgZDBiYmYzNTA0NWM4MWZiYTE1OTdmOTgxYTE3NWUwM2I0
        YjdmNmQ3NDAwMDEwMDBkcGFja2ZpbGUKMDJmMAFQQUNLAAAAAgAAAAmdDXicnYtbCsIwEAD/c4r8
        C7JpHtsFEUU8yG6ysQX7oETw+Fa8gfM3A9M2VZv6jiF3IZZUJXsijSAOkQBLdZ1PpUuEUszKm87N
        FhCpPkKIuXdV2EXCSr1jh1HBSxCsqWAw/GrDstnrc8xq72+e1qfaE3/1oj895mU6W4dEQOiTtwfY
        MXudxtb0r9ncBp4faj5dP0GqlQt4nJ2MQQrCMBBF9znF7AVJZtKkARFduPAY02TEQGJLGcHjW+kN
        fLv34H9dRQCxWOu8kEzJj0jMj0xTwRjIhYFLSFH86AbDb33OK1xbzQK3D/elCZz4pxfZ9ZjnfgYX
        U7IpUkA42A2z1V5V5a+xub+qVm6wv5gvgac3HaoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/e
        qjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIsw94nDXO
        SwqAMBAE0X1OkSPY7f84LrIQgoIE9PgiU66qYeAxdT9KVqpfnMrTri2fR2G1+4xTHxkiY2SKzJEl
        skbUUWyZIglKWAITmuCE5/9HHOMYxzjGMY5xjNN36QVjeUXZswt4nDXMuw2AIAAA0Z4pHIHDL+MY
        JWhC2L+0kOterrj29jIRCe1HErNYxCo2sYtD5HA9Z6/lHgHHOMYxjnGMYxzjmDyQYvgASnMwk60G
        eJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC0
        55k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVAEA3l4pROoBgR54
        nPvM+JyRNyczL1XBkAtMGU1U7GA0mLgoEAB6QgjWNHicS6pM5QIAA8sBS+IBgGt4nNvMuIVxQiBH
        TmZeqoKhocHEiGgAOqIF8fs4GqjiKY8cjTqBe3/qOYCDdVAwMDA2AcEwMDAw
    headers:
      content-length:
      - '900'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/branches/0123456789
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/tags/0123456789
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 0123456789","url":"http://127.0.0.1:36401/api/swagger"}

        '
    headers:
      content-length:
      - '101'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0123456789?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: 0123456789","url":"http://127.0.0.1:36401/api/swagger"}

        '
    headers:
      content-length:
      - '104'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1
  response:
    body:
      string: '{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Python","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z","html_url":"http://127.0.0.1:36401/alice/t9871503-1/commit/963a7eb57f8c2b7226e35088e7104a01886b0bf4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/963a7eb57f8c2b7226e35088e7104a01886b0bf4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:06Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/trees/963a7eb57f8c2b7226e35088e7104a01886b0bf4","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","created":"2027-01-04T21:16:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/git/commits/0de27949c198975e48ead6d05d8055f30b55273d","sha":"0de27949c198975e48ead6d05d8055f30b55273d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
      x-page:
      - '1'
      x-total:
      - '4'
      x-total-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"963a7eb57f8c2b7226e35088e7104a01886b0bf4","repo_id":10,"repo":{"id":10,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:36401/alice/t9871503-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:36401/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:02Z","updated_at":"2027-01-04T21:16:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0bbf35045c81fba1597f981a175e03b4b7f6d74","due_date":null,"created_at":"2027-01-04T21:16:04Z","updated_at":"2027-01-04T21:16:07Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
