interactions:
- request:
    body: '{"name":"tfd3fc04-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","last_committer_date":"2027-01-04T21:16:08Z","last_author_date":"2027-01-04T21:16:08Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","last_committer_date":"2027-01-04T21:16:08Z","last_author_date":"2027-01-04T21:16:08Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","last_committer_date":"2027-01-04T21:16:08Z","last_author_date":"2027-01-04T21:16:08Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/930802e3c085ac866e57f8a426f8160e2a5f484b","sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/930802e3c085ac866e57f8a426f8160e2a5f484b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:08Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"a0987b477b92ff7595bc60711abd36fcdae0c5d1\",\"last_committer_date\":\"2027-01-04T21:16:09Z\",\"last_author_date\":\"2027-01-04T21:16:09Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"a0987b477b92ff7595bc60711abd36fcdae0c5d1\",\"last_committer_date\":\"2027-01-04T21:16:09Z\",\"last_author_date\":\"2027-01-04T21:16:09Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/a0987b477b92ff7595bc60711abd36fcdae0c5d1\",\"sha\":\"a0987b477b92ff7595bc60711abd36fcdae0c5d1\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/a0987b477b92ff7595bc60711abd36fcdae0c5d1\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:09Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:09Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/930802e3c085ac866e57f8a426f8160e2a5f484b\",\"sha\":\"930802e3c085ac866e57f8a426f8160e2a5f484b\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:09Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"930802e3c085ac866e57f8a426f8160e2a5f484b","due_date":null,"created_at":"2027-01-04T21:16:10Z","updated_at":"2027-01-04T21:16:10Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Child","files":[{"operation":"create","path":"child.txt","content":"b25lCg=="}],"branch":"feature","new_branch":"child"}'
    headers:
      content-length:
      - '132'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: '{"files":[{"name":"child.txt","path":"child.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","last_committer_date":"2027-01-04T21:16:10Z","last_author_date":"2027-01-04T21:16:10Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/child.txt?ref=child","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/child/child.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/raw/branch/child/child.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/contents/child.txt?ref=child","git":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:36401/alice/tfd3fc04-1/src/branch/child/child.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:10Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/a0987b477b92ff7595bc60711abd36fcdae0c5d1","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","created":"0001-01-01T00:00:00Z"}],"message":"Child\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/65c46af3448da78ca0e1f8c4f024899ba1cb002b","sha":"65c46af3448da78ca0e1f8c4f024899ba1cb002b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"child","base":"feature","title":"Change","body":""}'
    headers:
      content-length:
      - '60'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:10Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:10Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","due_date":null,"created_at":"2027-01-04T21:16:11Z","updated_at":"2027-01-04T21:16:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","due_date":null,"created_at":"2027-01-04T21:16:11Z","updated_at":"2027-01-04T21:16:12Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews
  response:
    body:
      string: '{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:12Z","updated_at":"2027-01-04T21:16:12Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2#issuecomment-15","pull_request_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=2&limit=50&verification=false&files=false
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=3&limit=50&verification=false&files=false
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '3'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","created":"2027-01-04T21:16:10Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:10Z"},"message":"Child\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/acf1d9ed415bdf4fce64dfa689f792ef7d56526a","sha":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","created":"2027-01-04T21:16:10Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/a0987b477b92ff7595bc60711abd36fcdae0c5d1","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/a0987b477b92ff7595bc60711abd36fcdae0c5d1","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","created":"2027-01-04T21:16:09Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/a0987b477b92ff7595bc60711abd36fcdae0c5d1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/a0987b477b92ff7595bc60711abd36fcdae0c5d1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:09Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/a0987b477b92ff7595bc60711abd36fcdae0c5d1","sha":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","created":"2027-01-04T21:16:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/930802e3c085ac866e57f8a426f8160e2a5f484b","sha":"930802e3c085ac866e57f8a426f8160e2a5f484b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:36401/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

        '
    headers:
      content-length:
      - '530'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":4,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"acf1d9ed415bdf4fce64dfa689f792ef7d56526a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:12Z","updated_at":"2027-01-04T21:16:12Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2#issuecomment-15","pull_request_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/ac5e996f4ec72a5b2d0a723806bb43efb11bca91","sha":"ac5e996f4ec72a5b2d0a723806bb43efb11bca91","created":"2027-01-04T21:16:13Z","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/commit/ac5e996f4ec72a5b2d0a723806bb43efb11bca91","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/ac5e996f4ec72a5b2d0a723806bb43efb11bca91","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:13Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:13Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/trees/ac5e996f4ec72a5b2d0a723806bb43efb11bca91","sha":"ac5e996f4ec72a5b2d0a723806bb43efb11bca91","created":"2027-01-04T21:16:13Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/git/commits/3a74dbfb6fffe288fccf21c1243f89a830061979","sha":"3a74dbfb6fffe288fccf21c1243f89a830061979","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tfd3fc04-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"3a74dbfb6fffe288fccf21c1243f89a830061979","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"ac5e996f4ec72a5b2d0a723806bb43efb11bca91","repo_id":11,"repo":{"id":11,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:36401/alice/tfd3fc04-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:36401/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:08Z","updated_at":"2027-01-04T21:16:12Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a0987b477b92ff7595bc60711abd36fcdae0c5d1","due_date":null,"created_at":"2027-01-04T21:16:11Z","updated_at":"2027-01-04T21:16:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: '0050930802e3c085ac866e57f8a426f8160e2a5f484b HEAD symref-target:refs/heads/main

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

      0032want 3a74dbfb6fffe288fccf21c1243f89a830061979

      0032want ac5e996f4ec72a5b2d0a723806bb43efb11bca91

      0032want acf1d9ed415bdf4fce64dfa689f792ef7d56526a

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
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjQBUEFDSwAAAAIAAAAFnw14nJ2LSwrCMBBA9zlF9oLk1yQDIrrwAt5g
        MpnBQmtLiOjxbfEGvt178Hpj1gP5AXIphEgWpAYqyaVcnUggigQ1Cvvi1YqNn117TKEWKVFE2OUs
        ROIsWRe8ZMDsjYkWEih89cfS9HUaifXtg/M6sT7hrhf+6ZGW+axtAjCQfPL6YDbUVuexd/5rVnd+
        t/1+fgFBi0TgnQ14nJ2LSQoCMRAA73lF7oJ0tk4aRBTxIZ2k4ww4C0MEn++IP7BuVVB9E9GYLEOx
        PlRsuTgiCZBNjASxNmMdVosUc1UrbzJ3TQ4SWHEFUuCSECXElthbbMkgiOXQfPJZ8asPy6avz7GI
        vr95Wp+iT/zVi/z0WJbprE0kAooOSR9gR+11GnuXv2Z1G3h+iPoACN5BMOwEgBR4nLvLeIdRt6Qo
        NVUhKTHZKCXNNNXcyMgoLdU81cTAPNk4yTwtzcDM0Mgw0dIi1cgixcDSYqJuEpO50cSJ1gLmRgra
        BkDAxeWckZiXngoAea8VpZwNeJydi0EKwjAQAO95Re6CbNokmwUpiviQzWZDC60tJYLPt+IPnNsM
        TNtVbQziI9fe+1QYkzCoq0l8hc4nosxOMkCXzca7PptloITZI2bqasVAIUsEdI5z6WOVwgoSijP8
        auO629s8idrHm5dtVnvhr171p2dZl8E6JALCHsGe4MAcdZla079mcx+nuZgPpUFCIpULeJydjE0K
        wjAQRvc5xewFyV+TDIjYhQuPMU1GDCS2lBE8fiu9gW/3HnyfrMxgbdHaeHY8oU/WET2zm4qNwZkw
        UAkY2SczKPrIa15hbDUz3L/Ul8ZwoZ/e+NBznvsVTETUGF1IcNI7aq+9ivBfY/V4V6nU4HhRG4Q1
        Nyk9BsxDbm4YKTPcx4jE75es7J1NMDAwNgGVMDAwMA==
    headers:
      content-length:
      - '715'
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

      0032want 3a74dbfb6fffe288fccf21c1243f89a830061979

      0032want 930802e3c085ac866e57f8a426f8160e2a5f484b

      0032want a0987b477b92ff7595bc60711abd36fcdae0c5d1

      0032want ac5e996f4ec72a5b2d0a723806bb43efb11bca91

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
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhYzVlOTk2ZjRlYzcyYTViMmQwYTcyMzgwNmJi
        NDNlZmIxMWJjYTkxMDAzNHNoYWxsb3cgYTA5ODdiNDc3YjkyZmY3NTk1YmM2MDcxMWFiZDM2ZmNk
        YWUwYzVkMTAwMzRzaGFsbG93IDkzMDgwMmUzYzA4NWFjODY2ZTU3ZjhhNDI2ZjgxNjBlMmE1ZjQ4
        NGIwMDM0c2hhbGxvdyAzYTc0ZGJmYjZmZmZlMjg4ZmNjZjIxYzEyNDNmODlhODMwMDYxOTc5MDAw
        MTAwMGRwYWNrZmlsZQowMzgwAVBBQ0sAAAACAAAACJ8NeJydi0sKwjAQQPc5RfaC5NckAyK68ALe
        YDKZwUJrS4jo8W3xBr7de/B6Y9YD+QFyKYRIFqQGKsmlXJ1IIIoENQr74tWKjZ9de0yhFilRRNjl
        LETiLFkXvGTA7I2JFhIofPXH0vR1Gon17YPzOrE+4a4X/umRlvmsbQIwkHzy+mA21FbnsXf+a1Z3
        frf9fn4BQYtE4J0NeJydi0kKAjEQAO95Re6CdLZOGkQU8SGdpOMMOAtDBJ/viD+wblVQfRPRmCxD
        sT5UbLk4IgmQTYwEsTZjHVaLFHNVK28yd00OElhxBVLgkhAlxJbYW2zJIIjl0HzyWfGrD8umr8+x
        iL6/eVqfok/81Yv89FiW6axNJAKKDkkfYEftdRp7l79mdRt4foj6AAjeQTDsBIAUeJy7y3iHUbek
        KDVVISkx2SglzTTV3MjIKC3VPNXEwDzZOMk8Lc3AzNDIMNHSItXIIsXA0mKibhKTudHEidYC5kYK
        2gZAwMXlnJGYl54KAHmvFaWVC3icnYxNCsIwEEb3OcXsBclfkwyI2IULjzFNRgwktpQRPH4rvYFv
        9x58n6zMYG3R2nh2PKFP1hE9s5uKjcGZMFAJGNknMyj6yGteYWw1M9y/1JfGcKGf3vjQc577FUxE
        1BhdSHDSO2qvvYrwX2P1eFep1OB4URuENTcpogl4nDM0MDAzMVFILCjQK6hkWNKw3CnOcXWzc21e
        sImUtPi2GR/UDCEqkjMyc1L0SipKGMLUVn/4rhdxfWGwWffS2i3Hig88LIQqSs/PSwWr2aDM2LP6
        8LTnmToFu79WeE2+/N1iNVRNfk6KQl5ibirIvorewNt+6RzbAyrdVJYvE05Vl/BUAQDhuDhAaIAN
        eJybxJg7QXOinwsADTQC3aoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQ
        oiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIrQZ4nDM0MDAzMVFILCjQK6hk
        WDPD/GzEnokbmiuV9jnblvbdNlMxMYSoSM/PS9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRN
        fk6KQl5ibirIqIrewNt+6RzbAyrdVJYvE05Vl/BUAQDeXilEf3cNbFVJ/EnCnWABkHCbrjX19TAw
        MDYBajAwMDA=
    headers:
      content-length:
      - '1148'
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

      0032want acf1d9ed415bdf4fce64dfa689f792ef7d56526a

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
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhY2YxZDllZDQxNWJkZjRmY2U2NGRmYTY4OWY3
        OTJlZjdkNTY1MjZhMDAwMTAwMGRwYWNrZmlsZQowMTI4AVBBQ0sAAAACAAAAApwNeJydi0EKwjAQ
        AO95Re6CbNokmwUpiviQzWZDC60tJYLPt+IPnNsMTNtVbQziI9fe+1QYkzCoq0l8hc4nosxOMkCX
        zca7PptloITZI2bqasVAIUsEdI5z6WOVwgoSijP8auO629s8idrHm5dtVnvhr171p2dZl8E6JALC
        HsGe4MAcdZla079mcx+nuZgPpUFCIq8GeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6Xr
        TN7zy8UQoiI5IzMnRa+kooQhTG31h+96EdcXBpt1L63dcqz4wMNCqKK8w6vLFfISc1NBhokLZ+9Z
        lHLYzq/h817RKAapmrzDcgCf6SzqVW9CRTb4xQeXPOCVPgc7ebDPDTAwMDYBvDAwMDA=
    headers:
      content-length:
      - '392'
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

      0032want acf1d9ed415bdf4fce64dfa689f792ef7d56526a

      0032want a0987b477b92ff7595bc60711abd36fcdae0c5d1

      0032want 3a74dbfb6fffe288fccf21c1243f89a830061979

      0032have 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

      0032have a480a7425e41ab83437d6e53341a1b17b698f026

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '358'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzYTc0ZGJmYjZmZmZlMjg4ZmNjZjIxYzEyNDNm
        ODlhODMwMDYxOTc5MDAzNHNoYWxsb3cgYTA5ODdiNDc3YjkyZmY3NTk1YmM2MDcxMWFiZDM2ZmNk
        YWUwYzVkMTAwMzRzaGFsbG93IGFjZjFkOWVkNDE1YmRmNGZjZTY0ZGZhNjg5Zjc5MmVmN2Q1NjUy
        NmEwMDAxMDAwZHBhY2tmaWxlCjAzNTQBUEFDSwAAAAIAAAAKnQ14nJ2LSQoCMRAA73lF7oJ0tk4a
        RBTxIZ2k4ww4C0MEn++IP7BuVVB9E9GYLEOxPlRsuTgiCZBNjASxNmMdVosUc1UrbzJ3TQ4SWHEF
        UuCSECXElthbbMkgiOXQfPJZ8asPy6avz7GIvr95Wp+iT/zVi/z0WJbprE0kAooOSR9gR+11GnuX
        v2Z1G3h+iPoACN5BMOwEgBR4nLvLeIdRt6QoNVUhKTHZKCXNNNXcyMgoLdU81cTAPNk4yTwtzcDM
        0Mgw0dIi1cgixcDSYqJuEpO50cSJ1gLmRgraBkDAxeWckZiXngoAea8VpZwNeJydi0EKwjAQAO95
        Re6CbNokmwUpiviQzWZDC60tJYLPt+IPnNsMTNtVbQziI9fe+1QYkzCoq0l8hc4nosxOMkCXzca7
        PptloITZI2bqasVAIUsEdI5z6WOVwgoSijP8auO629s8idrHm5dtVnvhr171p2dZl8E6JALCHsGe
        4MAcdZla079mcx+nuZgPpUFCIq0GeJwzNDAwMzFRSCwo0CuoZFjSsNwpznF1s3NtXrCJlLT4thkf
        1AwhKtLz81L1SipKGDYoM/asPjzteaZOwe6vFV6TL3+3WA1Vk5+TopCXmJsKMqqiN/C2XzrH9oBK
        N5Xly4RT1SU8VQB1aCgeNHicS6pM5QIAA8sBS7MLeJw1zLsNgCAAANGeKRyBwy/jGCVoQti/tJDr
        Xq649vYyEQntRxKzWMQqNrGLQ+RwPWev5R4BxzjGMY5xjGMc45g8kGL4AEpzMJPiAUx4nNvMuIVx
        QiBHTmZeqoKhocHEiGgAOqIF8a8GeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7z
        y8UQoiI5IzMnRa+kooQhTG31h+96EdcXBpt1L63dcqz4wMNCqKK8w6vLFfISc1NBhokLZ+9ZlHLY
        zq/h817RKAapmrzDcgCf6SzqNHicy89L5QIAA94BTaoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7
        wZ/eqjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIWwkB
        tpBqmm6IWY9vzqgOqwzqQzAwMDYBzTAwMDA=
    headers:
      content-length:
      - '1052'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
