interactions:
- request:
    body: '{"name":"t956728a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35579/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:35579/alice/t956728a-1","url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:35579/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:07:48Z","updated_at":"2027-01-04T19:07:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"3733aed68d24e90b809af953e6b3b71975b56575","last_committer_date":"2027-01-04T19:07:48Z","last_author_date":"2027-01-04T19:07:48Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/app.py","git_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/app.py?ref=main","git":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"3733aed68d24e90b809af953e6b3b71975b56575","last_committer_date":"2027-01-04T19:07:48Z","last_author_date":"2027-01-04T19:07:48Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"3733aed68d24e90b809af953e6b3b71975b56575","last_committer_date":"2027-01-04T19:07:48Z","last_author_date":"2027-01-04T19:07:48Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/3733aed68d24e90b809af953e6b3b71975b56575","sha":"3733aed68d24e90b809af953e6b3b71975b56575","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35579/alice/t956728a-1/commit/3733aed68d24e90b809af953e6b3b71975b56575","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:48Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/collaborators/bob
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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"a1d9d7e797772533881d05597cb7bc7289386591\",\"last_committer_date\":\"2027-01-04T19:07:50Z\",\"last_author_date\":\"2027-01-04T19:07:50Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"a1d9d7e797772533881d05597cb7bc7289386591\",\"last_committer_date\":\"2027-01-04T19:07:50Z\",\"last_author_date\":\"2027-01-04T19:07:50Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/a1d9d7e797772533881d05597cb7bc7289386591\",\"sha\":\"a1d9d7e797772533881d05597cb7bc7289386591\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:35579/alice/t956728a-1/commit/a1d9d7e797772533881d05597cb7bc7289386591\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T19:07:50Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T19:07:50Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/3733aed68d24e90b809af953e6b3b71975b56575\",\"sha\":\"3733aed68d24e90b809af953e6b3b71975b56575\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1","diff_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1.diff","patch_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3733aed68d24e90b809af953e6b3b71975b56575","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:35579/alice/t956728a-1","url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:35579/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:07:48Z","updated_at":"2027-01-04T19:07:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a1d9d7e797772533881d05597cb7bc7289386591","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:35579/alice/t956728a-1","url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:35579/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:07:48Z","updated_at":"2027-01-04T19:07:51Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3733aed68d24e90b809af953e6b3b71975b56575","due_date":null,"created_at":"2027-01-04T19:07:52Z","updated_at":"2027-01-04T19:07:53Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"two.txt","path":"two.txt","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"521d6ea7575b0c8252a97514aba993e3ded10f47","last_committer_date":"2027-01-04T19:07:54Z","last_author_date":"2027-01-04T19:07:54Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/two.txt?ref=feature","html_url":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/two.txt","git_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/feature/two.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/two.txt?ref=feature","git":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/feature/two.txt"}}],"commit":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/521d6ea7575b0c8252a97514aba993e3ded10f47","sha":"521d6ea7575b0c8252a97514aba993e3ded10f47","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35579/alice/t956728a-1/commit/521d6ea7575b0c8252a97514aba993e3ded10f47","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:54Z"},"parents":[{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/a1d9d7e797772533881d05597cb7bc7289386591","sha":"a1d9d7e797772533881d05597cb7bc7289386591","created":"0001-01-01T00:00:00Z"}],"message":"Second\n","tree":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/5ae42b2cb88f116735b6f76dee557852e062d72d","sha":"5ae42b2cb88f116735b6f76dee557852e062d72d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Unrelated","files":[{"operation":"create","path":"other.txt","content":"eAo="}],"branch":"main"}'
    headers:
      content-length:
      - '108'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"other.txt","path":"other.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"ea69555531ebde8ea95d96342b8f39e7c95bdce9","last_committer_date":"2027-01-04T19:07:57Z","last_author_date":"2027-01-04T19:07:57Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/other.txt?ref=main","html_url":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/other.txt","git_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:35579/alice/t956728a-1/raw/branch/main/other.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/contents/other.txt?ref=main","git":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:35579/alice/t956728a-1/src/branch/main/other.txt"}}],"commit":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/ea69555531ebde8ea95d96342b8f39e7c95bdce9","sha":"ea69555531ebde8ea95d96342b8f39e7c95bdce9","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:35579/alice/t956728a-1/commit/ea69555531ebde8ea95d96342b8f39e7c95bdce9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:57Z"},"parents":[{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/3733aed68d24e90b809af953e6b3b71975b56575","sha":"3733aed68d24e90b809af953e6b3b71975b56575","created":"0001-01-01T00:00:00Z"}],"message":"Unrelated\n","tree":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/ce4dcbf06bc41dd0f18f279560677da69595761a","sha":"ce4dcbf06bc41dd0f18f279560677da69595761a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/521d6ea7575b0c8252a97514aba993e3ded10f47?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/521d6ea7575b0c8252a97514aba993e3ded10f47","sha":"521d6ea7575b0c8252a97514aba993e3ded10f47","created":"2027-01-04T19:07:54Z","html_url":"http://127.0.0.1:35579/alice/t956728a-1/commit/521d6ea7575b0c8252a97514aba993e3ded10f47","commit":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/521d6ea7575b0c8252a97514aba993e3ded10f47","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:54Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/521d6ea7575b0c8252a97514aba993e3ded10f47","sha":"521d6ea7575b0c8252a97514aba993e3ded10f47","created":"2027-01-04T19:07:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/a1d9d7e797772533881d05597cb7bc7289386591","sha":"a1d9d7e797772533881d05597cb7bc7289386591","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/7ded4c83681e3d6b84303b2ad2722e042ce2a874","sha":"7ded4c83681e3d6b84303b2ad2722e042ce2a874","created":"2027-01-04T19:07:59Z","html_url":"http://127.0.0.1:35579/alice/t956728a-1/commit/7ded4c83681e3d6b84303b2ad2722e042ce2a874","commit":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/7ded4c83681e3d6b84303b2ad2722e042ce2a874","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:59Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T19:07:59Z"},"message":"Second","tree":{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/trees/7ded4c83681e3d6b84303b2ad2722e042ce2a874","sha":"7ded4c83681e3d6b84303b2ad2722e042ce2a874","created":"2027-01-04T19:07:59Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/git/commits/ea69555531ebde8ea95d96342b8f39e7c95bdce9","sha":"ea69555531ebde8ea95d96342b8f39e7c95bdce9","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="last"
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1","diff_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1.diff","patch_url":"http://127.0.0.1:35579/alice/t956728a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ea69555531ebde8ea95d96342b8f39e7c95bdce9","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:35579/alice/t956728a-1","url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:35579/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:07:48Z","updated_at":"2027-01-04T19:07:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"7ded4c83681e3d6b84303b2ad2722e042ce2a874","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:35579/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:35579/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T19:07:46Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:35579/alice/t956728a-1","url":"http://127.0.0.1:35579/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:35579/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T19:07:48Z","updated_at":"2027-01-04T19:07:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ea69555531ebde8ea95d96342b8f39e7c95bdce9","due_date":null,"created_at":"2027-01-04T19:07:52Z","updated_at":"2027-01-04T19:07:57Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: '0050ea69555531ebde8ea95d96342b8f39e7c95bdce9 HEAD symref-target:refs/heads/main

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

      0032want 521d6ea7575b0c8252a97514aba993e3ded10f47

      0032want 7ded4c83681e3d6b84303b2ad2722e042ce2a874

      0032want ea69555531ebde8ea95d96342b8f39e7c95bdce9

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
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjYBUEFDSwAAAAIAAAAFnA14nJ2NSwrCMBRF51lF5oK8NN8HUnTgClxB
        +nKLhf4oEVy+EXfgmZ0Lh1sPQDtvR5tEgvFMcB0Fb0x2qSQOhuJIhUJy1Kk9H1irRg7sG9ZgKEjI
        7AsH67ohjZYRhf1QBKzyqz63Q9/mSaDv77zsM/Qlf/WKn55lW3ptIjO1t8j6RA3V1mWqFX/F6gHZ
        1vIBpUJBUZAOeJydjUsKAjEQBfc5RfaCJGa6Ow0iuvAIHqCTdHBgfoQIHt8Rb2DtquDxelO1WYeS
        U3WY8uBLcdXHeiIGdEhUBBkYCL2YTZou3QYKQbRgLKdB2aXoWCpDUEwhkWeCBAgERl79uTZ7m8as
        9v6WeZvUnuWrV/3pMa/zxXpidpH3O3twO2av89i7/jU2j6XpJF2L+QBC5UMDnQ14nJ2LSwrCMBBA
        9zlF9oIkk05mBqTowhN4gnymWOiPEsHjW/EGvt178NquajFpBxlKZh68jxQwx4FiVUUkRlAXoRJU
        s6Vdl2aTr1JJSYgIMARmXx2iUMmUCwFL4IjiTXq157rb2zQWtfd3mrdJ7SV99ao/PZd17q0nEccS
        qbMnd2COOo+t6V+zeWhZl2o+/pVBB+sEgSx4nHvAeJdRt6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV
        1CDJ0Nzc0sA8Jc3QyNgsxcjM0jwpZaJuMqPBxIk2AgYK2gZAwMXlnJGYl57KBQBBLRS4lQt4nJ2M
        TQrCMBBG9znF7AXJX5MMiNiFC48xTUYMJLaUETx+K72Bb/cefJ+szGBt0dp4djyhT9YRPbObio3B
        mTBQCRjZJzMo+shrXmFsNTPcv9SXxnChn9740HOe+xVMRNQJQ0hw0jtqr72K8F9j9XhXqdTgeFEb
        hfk3MakaOyxqTkUaRdmRl5AqZWbbzzYwMDA2AZgwMDAw
    headers:
      content-length:
      - '717'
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

      0032want 3733aed68d24e90b809af953e6b3b71975b56575

      0032want 7ded4c83681e3d6b84303b2ad2722e042ce2a874

      0032want a1d9d7e797772533881d05597cb7bc7289386591

      0032want ea69555531ebde8ea95d96342b8f39e7c95bdce9

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '299'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlYTY5NTU1NTMxZWJkZThlYTk1ZDk2MzQyYjhm
        MzllN2M5NWJkY2U5MDAzNHNoYWxsb3cgYTFkOWQ3ZTc5Nzc3MjUzMzg4MWQwNTU5N2NiN2JjNzI4
        OTM4NjU5MTAwMzRzaGFsbG93IDdkZWQ0YzgzNjgxZTNkNmI4NDMwM2IyYWQyNzIyZTA0MmNlMmE4
        NzQwMDM0c2hhbGxvdyAzNzMzYWVkNjhkMjRlOTBiODA5YWY5NTNlNmIzYjcxOTc1YjU2NTc1MDAw
        MTAwMGRwYWNrZmlsZQowMzNiAVBBQ0sAAAACAAAACJwNeJydjUsKwjAURedZReaCvDTfB1J04Apc
        Qfpyi4X+KBFcvhF34JmdC4dbD0A7b0ebRILxTHAdBW9MdqkkDobiSIVCctSpPR9Yq0YO7BvWYChI
        yOwLB+u6IY2WEYX9UASs8qs+t0Pf5kmg7++87DP0JX/1ip+eZVt6bSIztbfI+kQN1dZlqhV/xeoB
        2dbyAaVCQVGQDnicnY1LCgIxEAX3OUX2giRmujsNIrrwCB6gk3RwYH6ECB7fEW9g7arg8XpTtVmH
        klN1mPLgS3HVx3oiBnRIVAQZGAi9mE2aLt0GCkG0YCynQdml6FgqQ1BMIZFnggQIBEZe/bk2e5vG
        rPb+lnmb1J7lq1f96TGv88V6YnaR9zt7cDtmr/PYu/41No+l6SRdi/kAQuVDA+sEgBh4nHvAeJdR
        t6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ0Nzc0sA8Jc3QyNgsxcjM0jwpZaJuMqPBxIk2AgYK
        2gZAwMXlnJGYl57KBQBBLRS4lQt4nJ2MTQrCMBBG9znF7AXJX5MMiNiFC48xTUYMJLaUETx+K72B
        b/cefJ+szGBt0dp4djyhT9YRPbObio3BmTBQCRjZJzMo+shrXmFsNTPcv9SXxnChn9740HOe+xVM
        RNQJQ0hw0jtqr72K8F9j9XhXqdTgeFEbhfk3MaULeJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5or
        lfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC055k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK
        3sDbfukc2wMq3VSWLxNOVZfwVIEpK8lILQKbFVH9bMvhn/aTj3QeEJTeFTpNpErtNFRRSXk+WAnP
        7w8dbX9WrpTZHvym3eSE/+mnOvMBhwNIhGaAKHic28o4iXHCJAAIRgJsqgR4nDM0MDAzMVFILCjQ
        K6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWT
        d1gOABWMHMhlgQl4nNvKmDshFwAGZgIhY1LoFLjr5Al3KRUm4cqq5zqumDAwMDYByjAwMDA=
    headers:
      content-length:
      - '1079'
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

      0032want 521d6ea7575b0c8252a97514aba993e3ded10f47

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
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1MjFkNmVhNzU3NWIwYzgyNTJhOTc1MTRhYmE5
        OTNlM2RlZDEwZjQ3MDAwMTAwMGRwYWNrZmlsZQowMTI3AVBBQ0sAAAACAAAAAp0NeJydi0sKwjAQ
        QPc5RfaCJJNOZgak6MITeIJ8pljojxLB41vxBr7de/DarmoxaQcZSmYevI8UMMeBYlVFJEZQF6ES
        VLOlXZdmk69SSUmICDAEZl8dolDJlAsBS+CI4k16tee629s0FrX3d5q3Se0lffWqPz2Xde6tJxHH
        EqmzJ3dgjjqPrelfs3loWZdqPv6VQQetBnicMzQwMDMxUUgsKNArqGTI5lC4axyze8Gf3qo5O1el
        60ze88vFEKIi7/DqcoW8xNxUkDpx4ew9i1IO2/k1fN4rGsUgVZN3WA6qrqQ8X6+kooSB5/eHjrY/
        K1fKbA9+025ywv/0U535APWgLLFFrq2AP3z0mQ5x9+0MVA8/R0aHMDAwNgF5MDAwMA==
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

      0032want 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f

      0032want 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032want 587be6b4c3f93f93c489c0111bba5596147a26cb

      0032want 788d51db4e6708b750794624a7a6136527184924

      0032want b023018cabc396e7692c70bbf5784a93d3f738ab

      0009done

      0000'
    headers:
      content-length:
      - '315'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYTcBUEFDSwAAAAIAAAAFMnicM+ICAABwAD20C3icNcyxEYAgEADBnCos
        4e8VkIIMnGHsPzSAyzba+X7PQVDmQopTXKKKJrq4xdgghDPOOOOMM84444xzRvkBOZgwI+EBRHic
        28K4mXFCIHtyRmJeemrKxMhoADhMBmEyeJyr4AIAAPwAgzR4nEuqTOUCAAPLAUvoDKhXF+fOeBV3
        HcQR680ZIjRDMDAwNgHjMDAwMA==
    headers:
      content-length:
      - '190'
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

      0032want 7ded4c83681e3d6b84303b2ad2722e042ce2a874

      0032want 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

      0032have 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f

      0032have 587be6b4c3f93f93c489c0111bba5596147a26cb

      0032have 788d51db4e6708b750794624a7a6136527184924

      0032have b023018cabc396e7692c70bbf5784a93d3f738ab

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '408'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:35579/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3ZGVkNGM4MzY4MWUzZDZiODQzMDNiMmFkMjcy
        MmUwNDJjZTJhODc0MDAwMTAwMGRwYWNrZmlsZQowMWUzAVBBQ0sAAAACAAAABJwNeJydjUsKwjAU
        RedZReaCvDTfB1J04ApcQfpyi4X+KBFcvhF34JmdC4dbD0A7b0ebRILxTHAdBW9MdqkkDobiSIVC
        ctSpPR9Yq0YO7BvWYChIyOwLB+u6IY2WEYX9UASs8qs+t0Pf5kmg7++87DP0JX/1ip+eZVt6bSIz
        tbfI+kQN1dZlqhV/xeoB2dbyAaVCQVG3DnicNc6xDYAwAAPBPlMwQuxAgIEokKLsX6LIT/Xd6cc7
        n01lrDhpyZ4cSU/O5EruRJXiCEhIghKWwIQmOOEZz/8XnvGMZzzjGc94xmu1fN6HQNXsAlR4nHvO
        +JlRMSczL1XBkAtMGXGlVpQUJSrk56VCWSXl+RN5OybO9QIAV/wP0aULeJwzNDAwMzFRSCwo0Cuo
        ZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC055k6Bbu/VnhNvvzdYjVU
        TX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVIEpK8lILQKbFVH9bMvhn/aTj3QeEJTeFTpN
        pErtNFRRSXk+WAnP7w8dbX9WrpTZHvym3eSE/+mnOvMBhwNIhNeQa8uQSzc2FG7LmqFSgLynVMsw
        MDA2AckwMDAw
    headers:
      content-length:
      - '579'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
