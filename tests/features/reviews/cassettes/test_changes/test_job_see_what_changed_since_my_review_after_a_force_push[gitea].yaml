interactions:
- request:
    body: '{"name":"ta16fbf2-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","last_committer_date":"2027-01-04T18:43:54Z","last_author_date":"2027-01-04T18:43:54Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/app.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","last_committer_date":"2027-01-04T18:43:54Z","last_author_date":"2027-01-04T18:43:54Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","last_committer_date":"2027-01-04T18:43:54Z","last_author_date":"2027-01-04T18:43:54Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/collaborators/bob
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"9091fc24b8c12f66f5ba865f963732a776cf898e\",\"last_committer_date\":\"2027-01-04T18:43:54Z\",\"last_author_date\":\"2027-01-04T18:43:54Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"9091fc24b8c12f66f5ba865f963732a776cf898e\",\"last_committer_date\":\"2027-01-04T18:43:54Z\",\"last_author_date\":\"2027-01-04T18:43:54Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e\",\"sha\":\"9091fc24b8c12f66f5ba865f963732a776cf898e\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/9091fc24b8c12f66f5ba865f963732a776cf898e\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:43:54Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:43:54Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b\",\"sha\":\"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/9091fc24b8c12f66f5ba865f963732a776cf898e","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1.diff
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/9091fc24b8c12f66f5ba865f963732a776cf898e","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:55Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"Why?","new_position":3,"path":"app.py"}],"commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","event":"COMMENT"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}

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
    uri: http://127.0.0.1:41891/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:41891/api/v1/version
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/9091fc24b8c12f66f5ba865f963732a776cf898e","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":9,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","path":"app.py","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-9","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1012'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:56Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"app.py","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKZnJvbSBtYWluCmxpbmUgMjkKbGluZSAzMAo="},{"operation":"create","path":"new.txt","content":"eAo="}],"branch":"main"}'
    headers:
      content-length:
      - '467'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"0807c5be2c93db755919556f3c961cc8c53de997","last_commit_sha":"6a41a72135906145662cf0fb352b71d574e2af05","last_committer_date":"2027-01-04T18:43:56Z","last_author_date":"2027-01-04T18:43:56Z","type":"file","size":233,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKZnJvbSBtYWluCmxpbmUgMjkKbGluZSAzMAo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/app.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/0807c5be2c93db755919556f3c961cc8c53de997","download_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/0807c5be2c93db755919556f3c961cc8c53de997","html":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/app.py"}},{"name":"new.txt","path":"new.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"6a41a72135906145662cf0fb352b71d574e2af05","last_committer_date":"2027-01-04T18:43:56Z","last_author_date":"2027-01-04T18:43:56Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/new.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/new.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/raw/branch/main/new.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/contents/new.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:41891/alice/ta16fbf2-1/src/branch/main/new.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/6a41a72135906145662cf0fb352b71d574e2af05","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/b5c1a2e706913b55f596ef6f71d87c1195817831","sha":"b5c1a2e706913b55f596ef6f71d87c1195817831","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":9,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","path":"app.py","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-9","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1012'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":6,"deletions":5,"changed_files":4,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:56Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=6a41a72135906145662cf0fb352b71d574e2af05&stat=false&verification=false&files=false&page=1&limit=1&not=817be03af4bce1b8df84442ec65a40eaace5839a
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":6,"deletions":5,"changed_files":4,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:58Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=6a41a72135906145662cf0fb352b71d574e2af05&stat=false&verification=false&files=false&page=1&limit=1&not=817be03af4bce1b8df84442ec65a40eaace5839a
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:58Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/raw/app.py?ref=9091fc24b8c12f66f5ba865f963732a776cf898e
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/raw/app.py?ref=817be03af4bce1b8df84442ec65a40eaace5839a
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

        amended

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

        from main

        line 29

        line 30

        '
    headers:
      content-disposition:
      - inline; filename="app.py"; filename*=UTF-8''app.py
      content-length:
      - '245'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"b84773e6e25b5b3c2f2c3583196f96c1524a8029"'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '930'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":9,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:58Z","path":"app.py","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-9","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1012'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:58Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"No review","new_position":3,"path":"app.py"}],"commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","event":"COMMENT"}'
    headers:
      content-length:
      - '141'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}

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
    uri: http://127.0.0.1:41891/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1859'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":9,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:58Z","path":"app.py","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-9","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1012'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":13,"body":"No review","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","path":"app.py","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-13","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1019'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:59Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: '00506a41a72135906145662cf0fb352b71d574e2af05 HEAD symref-target:refs/heads/main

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

      0032want 6a41a72135906145662cf0fb352b71d574e2af05

      0032want 817be03af4bce1b8df84442ec65a40eaace5839a

      0032want 9091fc24b8c12f66f5ba865f963732a776cf898e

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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMWYBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/AvSNc0+QEQRD7JJ
        N7bQFyWCx7fiDZy/GZi6mfkUM+jJqEGBkGIsUdAKFoKOKQNIZCAO4FbdbK4eEyfjxixq27FgzGF/
        OyoUCogKoraJIDl91X7Z/G0csvnHW6d1NH/Wr17tp8e8TBcPJNIwnwL6Q7Pj9joNtdpfs7v3Oj/N
        fQAwiEFmnw14nJ2LSwoCMRAF93OK7AVJOunuCYjowgt4g07s4MD8CBE9vjN4A9+uXlGtqpoUwANo
        iCwFOAW1xGiJCmYu1nuMGGMi7lapOjdDEpwwuE1YcgGJIBdbkkdI7B7IQUGKxU5e7blUcx2HrOb2
        kWkd1Zxkx4v+8JiX6Wwcx2j7HjyZg93Wbe80tKZ/xd1d33Wv5y/6iUHG6wSBKXicu8t4l1G3pCg1
        VcHMwijRINnIxDTFLC0p2djSMtXUIMnQ3NzSwDwlzdDI2CzFyMzSPCllom4yo8nEiTYCJgraBkDA
        xeWckZiXnsoFAEDgFL2VC3icnYw7CsMwEAV7nWL7QNDP+kAwTpEix1hLayKQYmM2kONHwTfw6+bB
        DO9EoHWWUlkyNEcbtEFckpmz9s4oN2B20ZMNahD44de6w72WRPD4YtsqwQ3/ONGB17S2EZSPUYae
        snCRfaK/rTDTKVk834ULVjgq4geAwTcZIDC6IpRg1/eCKTDLpyUZ0PeZ2TAwMDYBizAwMDA=
    headers:
      content-length:
      - '566'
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

      0032want 6a41a72135906145662cf0fb352b71d574e2af05

      0032want 6b8be80ee5a4d8965c3706d7f73f19a966a4b71b

      0032want 817be03af4bce1b8df84442ec65a40eaace5839a

      0032want 9091fc24b8c12f66f5ba865f963732a776cf898e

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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5MDkxZmMyNGI4YzEyZjY2ZjViYTg2NWY5NjM3
        MzJhNzc2Y2Y4OThlMDAzNHNoYWxsb3cgODE3YmUwM2FmNGJjZTFiOGRmODQ0NDJlYzY1YTQwZWFh
        Y2U1ODM5YTAwMzRzaGFsbG93IDZiOGJlODBlZTVhNGQ4OTY1YzM3MDZkN2Y3M2YxOWE5NjZhNGI3
        MWIwMDM0c2hhbGxvdyA2YTQxYTcyMTM1OTA2MTQ1NjYyY2YwZmIzNTJiNzFkNTc0ZTJhZjA1MDAw
        MTAwMGRwYWNrZmlsZQowM2Q3AVBBQ0sAAAACAAAACJ0NeJydi1sKwjAQAP9zivwL0jXNPkBEEQ+y
        STe20Bclgse34g2cvxmYupn5FDPoyahBgZBiLFHQChaCjikDSGQgDuBW3WyuHhMn48YsatuxYMxh
        fzsqFAqICqK2iSA5fdV+2fxtHLL5x1undTR/1q9e7afHvEwXDyTSMJ8C+kOz4/Y6DbXaX7O79zo/
        zX0AMIhBZp8NeJydi0sKAjEQBfdziuwFSTrp7gmI6MILeINO7ODA/AgRPb4zeAPfrl5RraqaFMAD
        aIgsBTgFtcRoiQpmLtZ7jBhjIu5WqTo3QxKcMLhNWHIBiSAXW5JHSOweyEFBisVOXu25VHMdh6zm
        9pFpHdWcZMeL/vCYl+lsHMdo+x48mYPd1m3vNLSmf8XdXd91r+cv+olBxpULeJydjDsKwzAQBXud
        YvtA0M/6QDBOkSLHWEtrIpBiYzaQ40fBN/Dr5sEM70SgdZZSWTI0Rxu0QVySmbP2zig3YHbRkw1q
        EPjh17rDvZZE8Phi2yrBDf840YHXtLYRlI9Rhp6ycJF9or+tMNMpWTzfhQtWOCriB4DBNxnrBIIl
        eJy7y3iXUbekKDVVwczCKNEg2cjENMUsLSnZ2NIy1dQgydDc3NLAPCXN0MjYLMXIzNI8KWWibjKj
        ycSJNgImCtoGQMDF5ZyRmJeeygUAQOAUvaAJeJwzNDAwMzFRSCwo0CuoZOBgP7pPZ/Lt0kjJ0Hyb
        aTInjtq+nG4IUZGen5eqV1JRwrBBmbFn9eFpzzN1CnZ/rfCafPm7xWqomrzUcrCSiOpnWw7/tJ98
        pPOAoPSu0GkiVWqnoUryc1IU8hJzU0G2VfQG3vZL59geUOmmsnyZcKq6hKcKAKh9N22tBnicMzQw
        MDMxUUgsKNArqGTY4V787FF0tI2+jmmzZP60g0FeDZqGEBV5qeV6JRUlDBHVz7Yc/mk/+UjnAUHp
        XaHTRKrUTsOUHF5drpCXmJsKMkpcOHvPopTDdn4Nn/eKRjFI1eQdlgMAjR8pLq0GeJwzNDAwMzFR
        SCwo0CuoZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC055k6Bbu/VnhN
        vvzdYjVUTX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVAEA3l4pRKoEeJwzNDAwMzFRSCwo
        0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBV
        k3dYDgAVjBzIqV52jgB1quC2RhAx7iFtReikzzAwMDYBrzAwMDA=
    headers:
      content-length:
      - '1235'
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

      0032want 0807c5be2c93db755919556f3c961cc8c53de997

      0032want 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032want 587be6b4c3f93f93c489c0111bba5596147a26cb

      0032want 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

      0032want 788d51db4e6708b750794624a7a6136527184924

      0032want ac9837cd58bc91b0837922be433d758edb362434

      0032want b023018cabc396e7692c70bbf5784a93d3f738ab

      0009done

      0000'
    headers:
      content-length:
      - '415'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxNTUBUEFDSwAAAAIAAAAHsw94nDXOSwqAMBAE0X1OkSPY7f84LrIQgoIE
        9PgiU66qYeAxdT9KVqpfnMrTri2fR2G1+4xTHxkiY2SKzJElskbUUWyZIglKWAITmuCE5/9HHOMY
        xzjGMY5xjNN36QVjeUXZ5QNjeJz7zPiSkTcnMy9VwZALTBlNVOxgNJi4yFIqrSg/VyE3MTMPKmEJ
        oY0NuADhIxDPtAt4nDXMsRGAIBAAwZwqLOHvFZCCDJxh7D80gMs22vl+z0FQ5kKKU1yiiia6uMXY
        IIQzzjjjjDPOOOOMc0b5ATmYMCPhAUR4nNvCuJlxQiB7ckZiXnpqysTIaAA4TAZhMnicq+ACAAD8
        AIPqAYEBeJz7zPickTcnMy9VwZALTBlNVOxgNJi4KBAAekII1jR4nEuqTOUCAAPLAUsNaKTxM37s
        GP2gNVspO0UHW5q7MDAwNgEqMDAwMA==
    headers:
      content-length:
      - '364'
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

      0032want 817be03af4bce1b8df84442ec65a40eaace5839a

      0032have 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032have 587be6b4c3f93f93c489c0111bba5596147a26cb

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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MTdiZTAzYWY0YmNlMWI4ZGY4NDQ0MmVjNjVh
        NDBlYWFjZTU4MzlhMDAwMTAwMGRwYWNrZmlsZQowMTlhAVBBQ0sAAAACAAAAA58NeJydi0sKAjEQ
        BfdziuwFSTrp7gmI6MILeINO7ODA/AgRPb4zeAPfrl5RraqaFMADaIgsBTgFtcRoiQpmLtZ7jBhj
        Iu5WqTo3QxKcMLhNWHIBiSAXW5JHSOweyEFBisVOXu25VHMdh6zm9pFpHdWcZMeL/vCYl+lsHMdo
        +x48mYPd1m3vNLSmf8XdXd91r+cv+olBxq0GeJwzNDAwMzFRSCwo0CuoZNjhXvzsUXS0jb6OabNk
        /rSDQV4NmoYQFXmp5XolFSUMEdXPthz+aT/5SOcBQeldodNEqtROw5QcXl2ukJeYmwoySlw4e8+i
        lMN2fg2f94pGMUjV5B2WAwCNHykutQ94nDXOQQrDMAwF0b1O4SP0K23THMcQBQKxDSHQHr8UTVcj
        2fDQsfcosuMXt/hcZy2jB9P1Hvk1Ze6ZR+aZmTOvzGK1RV9jzVXYcookKGEJTGiC08Jt/xtxHMdx
        HMdxfLbtHK20undekKabfQFj+kfFfjafWhLvdYCS4n/eXajYiP9G1DAwMDYBYDAwMDA=
    headers:
      content-length:
      - '506'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/branches/9091fc24
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:41891/api/swagger"}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/tags/9091fc24
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 9091fc24","url":"http://127.0.0.1:41891/api/swagger"}

        '
    headers:
      content-length:
      - '99'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/9091fc24b8c12f66f5ba865f963732a776cf898e","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/9091fc24b8c12f66f5ba865f963732a776cf898e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:54Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/9091fc24b8c12f66f5ba865f963732a776cf898e","sha":"9091fc24b8c12f66f5ba865f963732a776cf898e","created":"2027-01-04T18:43:54Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","sha":"6b8be80ee5a4d8965c3706d7f73f19a966a4b71b","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:59Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: '00506a41a72135906145662cf0fb352b71d574e2af05 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1859'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:59Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}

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
    uri: http://127.0.0.1:41891/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9091fc24b8c12f66f5ba865f963732a776cf898e","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:56Z","updated_at":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-10","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-14","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"817be03af4bce1b8df84442ec65a40eaace5839a","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:43:59Z","updated_at":"2027-01-04T18:43:59Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1#issuecomment-15","pull_request_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/commit/817be03af4bce1b8df84442ec65a40eaace5839a","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/817be03af4bce1b8df84442ec65a40eaace5839a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:43:56Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/trees/817be03af4bce1b8df84442ec65a40eaace5839a","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","created":"2027-01-04T18:43:56Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/git/commits/6a41a72135906145662cf0fb352b71d574e2af05","sha":"6a41a72135906145662cf0fb352b71d574e2af05","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41891/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":3,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"6a41a72135906145662cf0fb352b71d574e2af05","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"817be03af4bce1b8df84442ec65a40eaace5839a","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:41891/alice/ta16fbf2-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:41891/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:43:54Z","updated_at":"2027-01-04T18:43:58Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"6a41a72135906145662cf0fb352b71d574e2af05","due_date":null,"created_at":"2027-01-04T18:43:55Z","updated_at":"2027-01-04T18:43:59Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
