interactions:
- request:
    body: '{"name":"td5c672a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45279/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"35acc501f0dbac189320089da657b31ec37c7641","last_committer_date":"2027-01-04T21:05:02Z","last_author_date":"2027-01-04T21:05:02Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/app.py","git_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:45279/alice/td5c672a-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/app.py?ref=main","git":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"35acc501f0dbac189320089da657b31ec37c7641","last_committer_date":"2027-01-04T21:05:02Z","last_author_date":"2027-01-04T21:05:02Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:45279/alice/td5c672a-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"35acc501f0dbac189320089da657b31ec37c7641","last_committer_date":"2027-01-04T21:05:02Z","last_author_date":"2027-01-04T21:05:02Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:45279/alice/td5c672a-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/35acc501f0dbac189320089da657b31ec37c7641","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:02Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/collaborators/bob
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"fdd898162ec75f5219027d8609a48802368d93f3\",\"last_committer_date\":\"2027-01-04T21:05:03Z\",\"last_author_date\":\"2027-01-04T21:05:03Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:45279/alice/td5c672a-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"fdd898162ec75f5219027d8609a48802368d93f3\",\"last_committer_date\":\"2027-01-04T21:05:03Z\",\"last_author_date\":\"2027-01-04T21:05:03Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:45279/alice/td5c672a-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:45279/alice/td5c672a-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/fdd898162ec75f5219027d8609a48802368d93f3\",\"sha\":\"fdd898162ec75f5219027d8609a48802368d93f3\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:45279/alice/td5c672a-1/commit/fdd898162ec75f5219027d8609a48802368d93f3\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:05:03Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:05:03Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641\",\"sha\":\"35acc501f0dbac189320089da657b31ec37c7641\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fdd898162ec75f5219027d8609a48802368d93f3","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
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
        112\n line 113\n"
    headers:
      content-length:
      - '662'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/fdd898162ec75f5219027d8609a48802368d93f3","sha":"fdd898162ec75f5219027d8609a48802368d93f3","created":"2027-01-04T21:05:03Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/fdd898162ec75f5219027d8609a48802368d93f3","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/fdd898162ec75f5219027d8609a48802368d93f3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:03Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:03Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/fdd898162ec75f5219027d8609a48802368d93f3","sha":"fdd898162ec75f5219027d8609a48802368d93f3","created":"2027-01-04T21:05:03Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fdd898162ec75f5219027d8609a48802368d93f3","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:06Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/version
  response:
    body:
      string: '{"version":"1.25.5"}

        '
    headers:
      content-length:
      - '21'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"moves","new_position":3,"path":"app.py"},{"body":"changes","new_position":4,"path":"app.py"},{"body":"Needed?","old_position":20,"path":"app.py"}],"commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","event":"COMMENT"}'
    headers:
      content-length:
      - '242'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":false,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":false,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '931'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..a0a3419 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,9 @@\n+import a\n+import b\n line 1\n line 2\n+extra
        one\n+extra 2\n line 3\n line 4\n line 5\n@@ -17,7 +21,6 @@ line 16\n line
        17\n line 18\n line 19\n-line 20\n line 21\n line 22\n line 23\ndiff --git
        a/gone.txt b/gone.txt\ndeleted file mode 100644\nindex b023018..0000000\n---
        a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-bye\ndiff --git a/old name.py b/n\xEBw
        name.py\nsimilarity index 95%\nrename from old name.py\nrename to n\xEBw name.py\nindex
        788d51d..17136bb 100644\n--- a/old name.py\t\n+++ b/n\xEBw name.py\t\n@@ -7,7
        +7,7 @@ line 106\n line 107\n line 108\n line 109\n-line 110\n+changed\n line
        111\n line 112\n line 113\n"
    headers:
      content-length:
      - '680'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:07Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"same number","new_position":3,"path":"app.py"}],"commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","event":"COMMENT"}'
    headers:
      content-length:
      - '143'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews
  response:
    body:
      string: '{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":false,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1856'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/version
  response:
    body:
      string: '{"version":"1.25.5"}

        '
    headers:
      content-length:
      - '21'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..a0a3419 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,9 @@\n+import a\n+import b\n line 1\n line 2\n+extra
        one\n+extra 2\n line 3\n line 4\n line 5\n@@ -17,7 +21,6 @@ line 16\n line
        17\n line 18\n line 19\n-line 20\n line 21\n line 22\n line 23\ndiff --git
        a/gone.txt b/gone.txt\ndeleted file mode 100644\nindex b023018..0000000\n---
        a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-bye\ndiff --git a/old name.py b/n\xEBw
        name.py\nsimilarity index 95%\nrename from old name.py\nrename to n\xEBw name.py\nindex
        788d51d..17136bb 100644\n--- a/old name.py\t\n+++ b/n\xEBw name.py\t\n@@ -7,7
        +7,7 @@ line 106\n line 107\n line 108\n line 109\n-line 110\n+changed\n line
        111\n line 112\n line 113\n"
    headers:
      content-length:
      - '680'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/raw/app.py?ref=fdd898162ec75f5219027d8609a48802368d93f3
  response:
    body:
      string: 'line 1

        line 2

        extra one

        extra two

        line 3

        line 4

        line 5

        line 6

        line 7

        line 8

        line 9

        line 10

        line 11

        line 12

        line 13

        line 14

        line 15

        line 16

        line 17

        line 18

        line 19

        line 21

        line 22

        line 23

        line 24

        line 25

        line 26

        line 27

        line 28

        line 29

        line 30

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '243'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/raw/app.py?ref=b18d8ef10b7f813b5ac172e05567ea984626f087
  response:
    body:
      string: 'import a

        import b

        line 1

        line 2

        extra one

        extra 2

        line 3

        line 4

        line 5

        line 6

        line 7

        line 8

        line 9

        line 10

        line 11

        line 12

        line 13

        line 14

        line 15

        line 16

        line 17

        line 18

        line 19

        line 21

        line 22

        line 23

        line 24

        line 25

        line 26

        line 27

        line 28

        line 29

        line 30

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '259'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"a0a3419d021741e4b29afcf22dd4a6965875d0f4"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":false,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1856'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..a0a3419 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,9 @@\n+import a\n+import b\n line 1\n line 2\n+extra
        one\n+extra 2\n line 3\n line 4\n line 5\n@@ -17,7 +21,6 @@ line 16\n line
        17\n line 18\n line 19\n-line 20\n line 21\n line 22\n line 23\ndiff --git
        a/gone.txt b/gone.txt\ndeleted file mode 100644\nindex b023018..0000000\n---
        a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-bye\ndiff --git a/old name.py b/n\xEBw
        name.py\nsimilarity index 95%\nrename from old name.py\nrename to n\xEBw name.py\nindex
        788d51d..17136bb 100644\n--- a/old name.py\t\n+++ b/n\xEBw name.py\t\n@@ -7,7
        +7,7 @@ line 106\n line 107\n line 108\n line 109\n-line 110\n+changed\n line
        111\n line 112\n line 113\n"
    headers:
      content-length:
      - '680'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:09Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":false,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1856'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:09Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","new_position":5,"path":"app.py"}],"commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","event":"COMMENT"}'
    headers:
      content-length:
      - '219'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}

        '
    headers:
      content-length:
      - '941'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":true,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/4/comments
  response:
    body:
      string: '[{"id":17,"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":4,"created_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","original_commit_id":"","diff_hunk":"@@
        -1,2 +2,4 @@\n+import b\n line 1\n line 2\n+extra one","position":5,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1120'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":3,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:10Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"re changes\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12"}'
    headers:
      content-length:
      - '100'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '{"id":21,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"re
        changes\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","assets":[],"created_at":"2027-01-04T21:05:11Z","updated_at":"2027-01-04T21:05:11Z"}

        '
    headers:
      content-length:
      - '949'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"re
        changes\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","assets":[],"created_at":"2027-01-04T21:05:11Z","updated_at":"2027-01-04T21:05:11Z"}]

        '
    headers:
      content-length:
      - '951'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":true,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/4/comments
  response:
    body:
      string: '[{"id":17,"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":4,"created_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","original_commit_id":"","diff_hunk":"@@
        -1,2 +2,4 @@\n+import b\n line 1\n line 2\n+extra one","position":5,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1120'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":4,"review_comments":3,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:11Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..a0a3419 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,9 @@\n+import a\n+import b\n line 1\n line 2\n+extra
        one\n+extra 2\n line 3\n line 4\n line 5\n@@ -17,7 +21,6 @@ line 16\n line
        17\n line 18\n line 19\n-line 20\n line 21\n line 22\n line 23\ndiff --git
        a/gone.txt b/gone.txt\ndeleted file mode 100644\nindex b023018..0000000\n---
        a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-bye\ndiff --git a/old name.py b/n\xEBw
        name.py\nsimilarity index 95%\nrename from old name.py\nrename to n\xEBw name.py\nindex
        788d51d..17136bb 100644\n--- a/old name.py\t\n+++ b/n\xEBw name.py\t\n@@ -7,7
        +7,7 @@ line 106\n line 107\n line 108\n line 109\n-line 110\n+changed\n line
        111\n line 112\n line 113\n"
    headers:
      content-length:
      - '680'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/b18d8ef10b7f813b5ac172e05567ea984626f087","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/b18d8ef10b7f813b5ac172e05567ea984626f087","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:07Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/b18d8ef10b7f813b5ac172e05567ea984626f087","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","created":"2027-01-04T21:05:07Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":4,"review_comments":3,"additions":5,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b18d8ef10b7f813b5ac172e05567ea984626f087","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:11Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":true,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/4/comments
  response:
    body:
      string: '[{"id":17,"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":4,"created_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","original_commit_id":"","diff_hunk":"@@
        -1,2 +2,4 @@\n+import b\n line 1\n line 2\n+extra one","position":5,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1120'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"re
        changes\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","assets":[],"created_at":"2027-01-04T21:05:11Z","updated_at":"2027-01-04T21:05:11Z"}]

        '
    headers:
      content-length:
      - '951'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":true,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/4/comments
  response:
    body:
      string: '[{"id":17,"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":4,"created_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","original_commit_id":"","diff_hunk":"@@
        -1,2 +2,4 @@\n+import b\n line 1\n line 2\n+extra one","position":5,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1120'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"body":"Fixed.\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12"}'
    headers:
      content-length:
      - '96'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/comments/21
  response:
    body:
      string: '{"id":21,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Fixed.\n\nIn
        reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","assets":[],"created_at":"2027-01-04T21:05:11Z","updated_at":"2027-01-04T21:05:12Z"}

        '
    headers:
      content-length:
      - '945'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","stale":true,"official":false,"dismissed":false,"comments_count":3,"submitted_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:07Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":4,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-18","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/issues/1/comments
  response:
    body:
      string: '[{"id":21,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-21","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"body":"Fixed.\n\nIn
        reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","assets":[],"created_at":"2027-01-04T21:05:11Z","updated_at":"2027-01-04T21:05:12Z"}]

        '
    headers:
      content-length:
      - '947'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/3/comments
  response:
    body:
      string: '[{"id":15,"body":"same number","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":3,"created_at":"2027-01-04T21:05:09Z","updated_at":"2027-01-04T21:05:09Z","path":"app.py","commit_id":"35acc501f0dbac189320089da657b31ec37c7641","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,9 @@\n+import a\n+import b\n line 1","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1020'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/5e0c5ef363abc6b89162e89b064783b45d7a895a","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","created":"2027-01-04T21:05:12Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/5e0c5ef363abc6b89162e89b064783b45d7a895a","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/5e0c5ef363abc6b89162e89b064783b45d7a895a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:12Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/5e0c5ef363abc6b89162e89b064783b45d7a895a","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","created":"2027-01-04T21:05:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/4/comments
  response:
    body:
      string: '[{"id":17,"body":"re moves\n\nIn reply to http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":4,"created_at":"2027-01-04T21:05:10Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"b18d8ef10b7f813b5ac172e05567ea984626f087","original_commit_id":"","diff_hunk":"@@
        -1,2 +2,4 @@\n+import b\n line 1\n line 2\n+extra one","position":5,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1120'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":11,"body":"moves","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:10Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-11","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":12,"body":"changes","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-12","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"},{"id":13,"body":"Needed?","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:05:07Z","updated_at":"2027-01-04T21:05:11Z","path":"app.py","commit_id":"fdd898162ec75f5219027d8609a48802368d93f3","original_commit_id":"","diff_hunk":"@@
        -17,7 +19,6 @@ line 16\n line 17\n line 18\n line 19\n-line 20","position":0,"original_position":20,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1"}]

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":4,"review_comments":3,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:11Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1.diff
  response:
    body:
      string: "diff --git a/app.py b/app.py\nindex ac9837c..784c7c4 100644\n--- a/app.py\n+++
        b/app.py\n@@ -1,5 +1,6 @@\n line 1\n line 2\n+extra one\n line 3\n line 4\n
        line 5\n"
    headers:
      content-length:
      - '152'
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/raw/app.py?ref=5e0c5ef363abc6b89162e89b064783b45d7a895a
  response:
    body:
      string: 'line 1

        line 2

        extra one

        line 3

        line 4

        line 5

        line 6

        line 7

        line 8

        line 9

        line 10

        line 11

        line 12

        line 13

        line 14

        line 15

        line 16

        line 17

        line 18

        line 19

        line 20

        line 21

        line 22

        line 23

        line 24

        line 25

        line 26

        line 27

        line 28

        line 29

        line 30

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '241'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"784c7c46cd66bccf4c8865d1a8651f7fe3f664af"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/5e0c5ef363abc6b89162e89b064783b45d7a895a","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","created":"2027-01-04T21:05:12Z","html_url":"http://127.0.0.1:45279/alice/td5c672a-1/commit/5e0c5ef363abc6b89162e89b064783b45d7a895a","commit":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/5e0c5ef363abc6b89162e89b064783b45d7a895a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:12Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:05:12Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/trees/5e0c5ef363abc6b89162e89b064783b45d7a895a","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","created":"2027-01-04T21:05:12Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/git/commits/35acc501f0dbac189320089da657b31ec37c7641","sha":"35acc501f0dbac189320089da657b31ec37c7641","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45279/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":4,"review_comments":3,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1","diff_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.diff","patch_url":"http://127.0.0.1:45279/alice/td5c672a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"35acc501f0dbac189320089da657b31ec37c7641","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"5e0c5ef363abc6b89162e89b064783b45d7a895a","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:04:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"td5c672a-1","full_name":"alice/td5c672a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1/languages","html_url":"http://127.0.0.1:45279/alice/td5c672a-1","url":"http://127.0.0.1:45279/api/v1/repos/alice/td5c672a-1","link":"","ssh_url":"root@localhost:alice/td5c672a-1.git","clone_url":"http://127.0.0.1:45279/alice/td5c672a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:05:02Z","updated_at":"2027-01-04T21:05:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"35acc501f0dbac189320089da657b31ec37c7641","due_date":null,"created_at":"2027-01-04T21:05:05Z","updated_at":"2027-01-04T21:05:11Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
