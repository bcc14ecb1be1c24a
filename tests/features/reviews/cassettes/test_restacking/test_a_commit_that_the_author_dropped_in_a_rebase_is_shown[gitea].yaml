interactions:
- request:
    body: '{"name":"t956728a-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","last_committer_date":"2027-01-04T21:16:21Z","last_author_date":"2027-01-04T21:16:21Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","last_committer_date":"2027-01-04T21:16:21Z","last_author_date":"2027-01-04T21:16:21Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","last_committer_date":"2027-01-04T21:16:21Z","last_author_date":"2027-01-04T21:16:21Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/01044e806ecd36a4890c9c8c595aa00c42cbe19d","sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/01044e806ecd36a4890c9c8c595aa00c42cbe19d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:21Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:21Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f\",\"last_committer_date\":\"2027-01-04T21:16:22Z\",\"last_author_date\":\"2027-01-04T21:16:22Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f\",\"last_committer_date\":\"2027-01-04T21:16:22Z\",\"last_author_date\":\"2027-01-04T21:16:22Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/05b8c404252655ee9e41dd46f4dbb012bf5cdd8f\",\"sha\":\"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/t956728a-1/commit/05b8c404252655ee9e41dd46f4dbb012bf5cdd8f\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:22Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:22Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/01044e806ecd36a4890c9c8c595aa00c42cbe19d\",\"sha\":\"01044e806ecd36a4890c9c8c595aa00c42cbe19d\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/pulls
  response:
    body:
      string: '{"id":8,"url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","due_date":null,"created_at":"2027-01-04T21:16:23Z","updated_at":"2027-01-04T21:16:23Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"two.txt","path":"two.txt","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"fe5ad307af7877f3517228147cc005df510089d0","last_committer_date":"2027-01-04T21:16:24Z","last_author_date":"2027-01-04T21:16:24Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/two.txt?ref=feature","html_url":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/two.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/feature/two.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/two.txt?ref=feature","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/feature/two.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/fe5ad307af7877f3517228147cc005df510089d0","sha":"fe5ad307af7877f3517228147cc005df510089d0","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/fe5ad307af7877f3517228147cc005df510089d0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:24Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/05b8c404252655ee9e41dd46f4dbb012bf5cdd8f","sha":"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f","created":"0001-01-01T00:00:00Z"}],"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/5ae42b2cb88f116735b6f76dee557852e062d72d","sha":"5ae42b2cb88f116735b6f76dee557852e062d72d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents
  response:
    body:
      string: '{"files":[{"name":"other.txt","path":"other.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","last_committer_date":"2027-01-04T21:16:25Z","last_author_date":"2027-01-04T21:16:25Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/other.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/other.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:36401/alice/t956728a-1/raw/branch/main/other.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/contents/other.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:36401/alice/t956728a-1/src/branch/main/other.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/c9055f1281bf5ef2385f076e0680064da82e3d32","sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/c9055f1281bf5ef2385f076e0680064da82e3d32","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:25Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/01044e806ecd36a4890c9c8c595aa00c42cbe19d","sha":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","created":"0001-01-01T00:00:00Z"}],"message":"Unrelated\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/ce4dcbf06bc41dd0f18f279560677da69595761a","sha":"ce4dcbf06bc41dd0f18f279560677da69595761a","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/fe5ad307af7877f3517228147cc005df510089d0?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/fe5ad307af7877f3517228147cc005df510089d0","sha":"fe5ad307af7877f3517228147cc005df510089d0","created":"2027-01-04T21:16:24Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/fe5ad307af7877f3517228147cc005df510089d0","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/fe5ad307af7877f3517228147cc005df510089d0","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:24Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/fe5ad307af7877f3517228147cc005df510089d0","sha":"fe5ad307af7877f3517228147cc005df510089d0","created":"2027-01-04T21:16:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/05b8c404252655ee9e41dd46f4dbb012bf5cdd8f","sha":"05b8c404252655ee9e41dd46f4dbb012bf5cdd8f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/79fd54467117004e85e207cf5dc80526de4f504b","sha":"79fd54467117004e85e207cf5dc80526de4f504b","created":"2027-01-04T21:16:26Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/79fd54467117004e85e207cf5dc80526de4f504b","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/79fd54467117004e85e207cf5dc80526de4f504b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:26Z"},"message":"Second","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/79fd54467117004e85e207cf5dc80526de4f504b","sha":"79fd54467117004e85e207cf5dc80526de4f504b","created":"2027-01-04T21:16:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/c9055f1281bf5ef2385f076e0680064da82e3d32","sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/pulls/1
  response:
    body:
      string: '{"id":8,"url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":2,"deletions":0,"changed_files":2,"html_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"79fd54467117004e85e207cf5dc80526de4f504b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"01044e806ecd36a4890c9c8c595aa00c42cbe19d","due_date":null,"created_at":"2027-01-04T21:16:23Z","updated_at":"2027-01-04T21:16:25Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?sha=c9055f1281bf5ef2385f076e0680064da82e3d32&stat=false&verification=false&files=false&page=1&limit=1&not=79fd54467117004e85e207cf5dc80526de4f504b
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
      - '1'
      x-total:
      - '0'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/79fd54467117004e85e207cf5dc80526de4f504b","sha":"79fd54467117004e85e207cf5dc80526de4f504b","created":"2027-01-04T21:16:26Z","html_url":"http://127.0.0.1:36401/alice/t956728a-1/commit/79fd54467117004e85e207cf5dc80526de4f504b","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/79fd54467117004e85e207cf5dc80526de4f504b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:26Z"},"message":"Second","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/trees/79fd54467117004e85e207cf5dc80526de4f504b","sha":"79fd54467117004e85e207cf5dc80526de4f504b","created":"2027-01-04T21:16:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/git/commits/c9055f1281bf5ef2385f076e0680064da82e3d32","sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/pulls/1
  response:
    body:
      string: '{"id":8,"url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t956728a-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"c9055f1281bf5ef2385f076e0680064da82e3d32","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"79fd54467117004e85e207cf5dc80526de4f504b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t956728a-1","full_name":"alice/t956728a-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1/languages","html_url":"http://127.0.0.1:36401/alice/t956728a-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t956728a-1","link":"","ssh_url":"root@localhost:alice/t956728a-1.git","clone_url":"http://127.0.0.1:36401/alice/t956728a-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:21Z","updated_at":"2027-01-04T21:16:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c9055f1281bf5ef2385f076e0680064da82e3d32","due_date":null,"created_at":"2027-01-04T21:16:23Z","updated_at":"2027-01-04T21:16:27Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: '0050c9055f1281bf5ef2385f076e0680064da82e3d32 HEAD symref-target:refs/heads/main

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

      0032want 79fd54467117004e85e207cf5dc80526de4f504b

      0032want c9055f1281bf5ef2385f076e0680064da82e3d32

      0032want fe5ad307af7877f3517228147cc005df510089d0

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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjcBUEFDSwAAAAIAAAAFnA14nJ2LSwoCMRAF9zlF7wXpfLrTARFdeAJP
        EJMODsyPIYLHd8QbWLsq3uubKgTyzUspbCmhBodM1uYgVRJbjA0rsgR0Zs2bzh1KQqJmndhHI23O
        CzWMrPsKkUPN4tRX70x+9eeywXUcisLtnad1VDjlr170p8eyTGewMSVM0QvDAXfMXqehd/3rbO5a
        lrl+AAsbQDKQDnicnYtNCgIxDEb3PUX3gqROmzYgoguP4AEySQYH5o9SweM74g18u/f4vlbNvFhU
        6QfAXmJQhSGU4ZQpIWDOykiJUsbAbuNqS/MQIEYrgCbaIcdCICRF9hkzgMST9BZIHb/ac63+No1i
        /v7meZvMn/mrV/vpUdb54kMmAspdSf4AO26v89ia/XV2j6XaxM3UfQBzyENonQ14nJ2LTQrCMBQG
        9zlF9oIkr3n5ARFdeAJPkOR9wUJrS4ng8a14A2c3A9M3QHOGo0K1xNis9WHg4lvwAjCHyATjSQKJ
        WvOGZ9eGS6zOOGLyzECCsyLONyelGEulcRWJTeVXfyybvk5jhb6987xO0Kf81Qt+eqzLfNY2pGRS
        GKLTB7Oj9jqPveOvWd1Rl6eoD6vyQlPrBIEseJx7wHiXUbekKDVVwczCKNEg2cjENMUsLSnZ2NIy
        1dQgydDc3NLAPCXN0MjYLMXIzNI8KWWibjKj0cSJNgJGCtoGQMDF5ZyRmJeeygUAQXcUvJULeJyd
        jE0KwjAQRvc5xewFyV+TDIjYhQuPMU1GDCS2lBE8fiu9gW/3HnyfrMxgbdHaeHY8oU/WET2zm4qN
        wZkwUAkY2SczKPrIa15hbDUz3L/Ul8ZwoZ/e+NBznvsVTETUGF0ycNI7aq+9ivBfY/V4V6nU4HhR
        G4IYNx+NHblWcwqpn/C/hUOt3b2vRDgtMDAwNgF2MDAwMA==
    headers:
      content-length:
      - '718'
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

      0032want 01044e806ecd36a4890c9c8c595aa00c42cbe19d

      0032want 05b8c404252655ee9e41dd46f4dbb012bf5cdd8f

      0032want 79fd54467117004e85e207cf5dc80526de4f504b

      0032want c9055f1281bf5ef2385f076e0680064da82e3d32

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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjOTA1NWYxMjgxYmY1ZWYyMzg1ZjA3NmUwNjgw
        MDY0ZGE4MmUzZDMyMDAzNHNoYWxsb3cgNzlmZDU0NDY3MTE3MDA0ZTg1ZTIwN2NmNWRjODA1MjZk
        ZTRmNTA0YjAwMzRzaGFsbG93IDA1YjhjNDA0MjUyNjU1ZWU5ZTQxZGQ0NmY0ZGJiMDEyYmY1Y2Rk
        OGYwMDM0c2hhbGxvdyAwMTA0NGU4MDZlY2QzNmE0ODkwYzljOGM1OTVhYTAwYzQyY2JlMTlkMDAw
        MTAwMGRwYWNrZmlsZQowMzNiAVBBQ0sAAAACAAAACJwNeJydi0sKAjEQBfc5Re8F6Xy60wERXXgC
        TxCTDg7MjyGCx3fEG1i7Kt7rmyoE8s1LKWwpoQaHTNbmIFUSW4wNK7IEdGbNm84dSkKiZp3YRyNt
        zgs1jKz7CpFDzeLUV+9MfvXnssF1HIrC7Z2ndVQ45a9e9KfHskxnsDElTNELwwF3zF6noXf962zu
        Wpa5fgALG0AykA54nJ2LTQoCMQxG9z1F94KkTps2IKILj+ABMkkGB+aPUsHjO+INfLv3+L5WzbxY
        VOkHwF5iUIUhlOGUKSFgzspIiVLGwG7jakvzECBGK4Am2iHHQiAkRfYZM4DEk/QWSB2/2nOt/jaN
        Yv7+5nmbzJ/5q1f76VHW+eJDJgLKXUn+ADtur/PYmv11do+l2sTN1H0Ac8hDaOsEgBd4nHvAeJdR
        t6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ0Nzc0sA8Jc3QyNgsxcjM0jwpZaJuMqPRxIk2AkYK
        2gZAwMXlnJGYl57KBQBBdxS8lQt4nJ2MTQrCMBBG9znF7AXJX5MMiNiFC48xTUYMJLaUETx+K72B
        b/cefJ+szGBt0dp4djyhT9YRPbObio3BmTBQCRjZJzMo+shrXmFsNTPcv9SXxnChn9740HOe+xVM
        RNQYXTJw0jtqr72K8F9j9XhXqdTgeFEbghg3H6ULeJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5or
        lfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC055k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK
        3sDbfukc2wMq3VSWLxNOVZfwVIEpK8lILQKbFVH9bMvhn/aTj3QeEJTeFTpNpErtNFRRSXk+WAnP
        7w8dbX9WrpTZHvym3eSE/+mnOvMBhwNIhGaAKHic28o4iXHCJAAIRgJsqgR4nDM0MDAzMVFILCjQ
        K6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWT
        d1gOABWMHMhlgQl4nNvKmDshFwAGZgIhYpCRq7TGbvpM9K1xpVEkJMDauDAwMDYBwDAwMDA=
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

      0032want fe5ad307af7877f3517228147cc005df510089d0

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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmZTVhZDMwN2FmNzg3N2YzNTE3MjI4MTQ3Y2Mw
        MDVkZjUxMDA4OWQwMDAwMTAwMGRwYWNrZmlsZQowMTI4AVBBQ0sAAAACAAAAAp0NeJydi00KwjAU
        Bvc5RfaCJK95+QERXXgCT5DkfcFCa0uJ4PGteANnNwPTN0BzhqNCtcTYrPVh4OJb8AIwh8gE40kC
        iVrzhmfXhkuszjhi8sxAgrMizjcnpRhLpXEViU3lV38sm75OY4W+vfO8TtCn/NULfnqsy3zWNqRk
        Uhii0wezo/Y6j73jr1ndUZenqA+r8kJTrQZ4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtX
        petM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOqq6kPF+vpKKEgef3h462
        PytXymwPftNucsL/9FOd+QD1oCyxRy7TePEj0rIprA7GlQayKRSD2zAwMDYBnTAwMDA=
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

      0032want fe5ad307af7877f3517228147cc005df510089d0

      0032want 01044e806ecd36a4890c9c8c595aa00c42cbe19d

      0032want c9055f1281bf5ef2385f076e0680064da82e3d32

      0032have 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

      0032have ac9837cd58bc91b0837922be433d758edb362434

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
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjOTA1NWYxMjgxYmY1ZWYyMzg1ZjA3NmUwNjgw
        MDY0ZGE4MmUzZDMyMDAzNHNoYWxsb3cgMDEwNDRlODA2ZWNkMzZhNDg5MGM5YzhjNTk1YWEwMGM0
        MmNiZTE5ZDAwMzRzaGFsbG93IGZlNWFkMzA3YWY3ODc3ZjM1MTcyMjgxNDdjYzAwNWRmNTEwMDg5
        ZDAwMDAxMDAwZHBhY2tmaWxlCjAzNjMBUEFDSwAAAAIAAAALkA54nJ2LTQoCMQxG9z1F94KkTps2
        IKILj+ABMkkGB+aPUsHjO+INfLv3+L5WzbxYVOkHwF5iUIUhlOGUKSFgzspIiVLGwG7jakvzECBG
        K4Am2iHHQiAkRfYZM4DEk/QWSB2/2nOt/jaNYv7+5nmbzJ/5q1f76VHW+eJDJgLKXUn+ADtur/PY
        mv11do+l2sTN1H0Ac8hDaJ0NeJydi00KwjAUBvc5RfaCJK95+QERXXgCT5DkfcFCa0uJ4PGteANn
        NwPTN0BzhqNCtcTYrPVh4OJb8AIwh8gE40kCiVrzhmfXhkuszjhi8sxAgrMizjcnpRhLpXEViU3l
        V38sm75OY4W+vfO8TtCn/NULfnqsy3zWNqRkUhii0wezo/Y6j73jr1ndUZenqA+r8kJTlQt4nJ2M
        TQrCMBBG9znF7AXJX5MMiNiFC48xTUYMJLaUETx+K72Bb/cefJ+szGBt0dp4djyhT9YRPbObio3B
        mTBQCRjZJzMo+shrXmFsNTPcv9SXxnChn9740HOe+xVMRNQYXTJw0jtqr72K8F9j9XhXqdTgeFEb
        ghg3H6IJeJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdig
        zNiz+vC055k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVIEpK8lI
        LQKbFVH9bMvhn/aTj3QeEJTeFTpNpErtNADYyzibNHicS6pM5QIAA8sBS7MLeJw1zLsNgCAAANGe
        KRyBwy/jGCVoQti/tJDrXq649vYyEQntRxKzWMQqNrGLQ+RwPWev5R4BxzjGMY5xjGMc45g8kGL4
        AEpzMJPiAUx4nNvMuIVxQiBHTmZeqoKhocHEiGgAOqIF8TJ4nKvgAgAA/ACDrQZ4nDM0MDAzMVFI
        LCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrF
        IFWTd1gOqq6kPF+vpKKEgef3h462PytXymwPftNucsL/9FOd+QD1oCyxMnicM+ICAABwAD1lggd4
        nJvEmDshFwAFtwH+WQRI95T/O5HfbislRxHTCYxnCTAwMDYBdjAwMDA=
    headers:
      content-length:
      - '1067'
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

      0032want 79fd54467117004e85e207cf5dc80526de4f504b

      0032want c9055f1281bf5ef2385f076e0680064da82e3d32

      0032want fe5ad307af7877f3517228147cc005df510089d0

      0032have 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f

      0032have 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032have 587be6b4c3f93f93c489c0111bba5596147a26cb

      0032have 788d51db4e6708b750794624a7a6136527184924

      0032have b023018cabc396e7692c70bbf5784a93d3f738ab

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '508'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t956728a-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmZTVhZDMwN2FmNzg3N2YzNTE3MjI4MTQ3Y2Mw
        MDVkZjUxMDA4OWQwMDAzNHNoYWxsb3cgYzkwNTVmMTI4MWJmNWVmMjM4NWYwNzZlMDY4MDA2NGRh
        ODJlM2QzMjAwMzRzaGFsbG93IDc5ZmQ1NDQ2NzExNzAwNGU4NWUyMDdjZjVkYzgwNTI2ZGU0ZjUw
        NGIwMDAxMDAwZHBhY2tmaWxlCjAzOTIBUEFDSwAAAAIAAAAInA14nJ2LSwoCMRAF9zlF7wXpfLrT
        ARFdeAJPEJMODsyPIYLHd8QbWLsq3uubKgTyzUspbCmhBodM1uYgVRJbjA0rsgR0Zs2bzh1KQqJm
        ndhHI23OCzWMrPsKkUPN4tRX70x+9eeywXUcisLtnad1VDjlr170p8eyTGewMSVM0QvDAXfMXqeh
        d/3rbO5alrl+AAsbQDKQDnicnYtNCgIxDEb3PUX3gqROmzYgoguP4AEySQYH5o9SweM74g18u/f4
        vlbNvFhU6QfAXmJQhSGU4ZQpIWDOykiJUsbAbuNqS/MQIEYrgCbaIcdCICRF9hkzgMST9BZIHb/a
        c63+No1i/v7meZvMn/mrV/vpUdb54kMmAspdSf4AO26v89ia/XV2j6XaxM3UfQBzyENonQ14nJ2L
        TQrCMBQG9zlF9oIkr3n5ARFdeAJPkOR9wUJrS4ng8a14A2c3A9M3QHOGo0K1xNis9WHg4lvwAjCH
        yATjSQKJWvOGZ9eGS6zOOGLyzECCsyLONyelGEulcRWJTeVXfyybvk5jhb6987xO0Kf81Qt+eqzL
        fNY2pGRSGKLTB7Oj9jqPveOvWd1Rl6eoD6vyQlOlC3icMzQwMDMxUUgsKNArqGRYM8P8bMSeiRua
        K5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rwtOeZOgW7v1Z4Tb783WI1VE1+TopCXmJuKsio
        it7A237pHNsDKt1Uli8TTlWX8FSBKSvJSC0CmxVR/WzL4Z/2k490HhCU3hU6TaRK7TRUUUl5PlgJ
        z+8PHW1/Vq6U2R78pt3khP/ppzrzAYcDSISzD3icNc5LCoAwEATRfU6RI9jt/zgushCCggT0+CJT
        rqph4DF1P0pWql+cytOuLZ9HYbX7jFMfGSJjZIrMkSWyRtRRbJkiCUpYAhOa4ITn/0cc4xjHOMYx
        jnGM03fpBWN5RdnqAWN4nPvM+JyRNyczL1XBkAtMGU1U7GA0mLgoEAB6QgjWZoEteJzbyjiJccIk
        AAhGAmytBnicMzQwMDMxUUgsKNArqGTI5lC4axyze8Gf3qo5O1el60ze88vFEKIi7/DqcoW8xNxU
        kDpx4ew9i1IO2/k1fN4rGsUgVZN3WA6qrqQ8X6+kooSB5/eHjrY/K1fKbA9+025ywv/0U535APWg
        LLGBWcEUBTL/Th6waATm6hxHA7xHMDAwNgHCMDAwMA==
    headers:
      content-length:
      - '1114'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
