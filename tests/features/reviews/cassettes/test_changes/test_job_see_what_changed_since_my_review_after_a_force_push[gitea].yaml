interactions:
- request:
    body: '{"name":"ta16fbf2-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","last_committer_date":"2027-01-04T21:15:49Z","last_author_date":"2027-01-04T21:15:49Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","last_committer_date":"2027-01-04T21:15:49Z","last_author_date":"2027-01-04T21:15:49Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","last_committer_date":"2027-01-04T21:15:49Z","last_author_date":"2027-01-04T21:15:49Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:49Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"62d27bf2b1719241cf217c36bf99bbdb1baef216\",\"last_committer_date\":\"2027-01-04T21:15:50Z\",\"last_author_date\":\"2027-01-04T21:15:50Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"62d27bf2b1719241cf217c36bf99bbdb1baef216\",\"last_committer_date\":\"2027-01-04T21:15:50Z\",\"last_author_date\":\"2027-01-04T21:15:50Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216\",\"sha\":\"62d27bf2b1719241cf217c36bf99bbdb1baef216\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/62d27bf2b1719241cf217c36bf99bbdb1baef216\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:15:50Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:15:50Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f\",\"sha\":\"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/62d27bf2b1719241cf217c36bf99bbdb1baef216","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1.diff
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/62d27bf2b1719241cf217c36bf99bbdb1baef216","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:52Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"Why?","new_position":3,"path":"app.py"}],"commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","event":"COMMENT"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:36401/api/v1/version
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","path":"app.py","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/62d27bf2b1719241cf217c36bf99bbdb1baef216","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"0807c5be2c93db755919556f3c961cc8c53de997","last_commit_sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","last_committer_date":"2027-01-04T21:15:53Z","last_author_date":"2027-01-04T21:15:53Z","type":"file","size":233,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKZnJvbSBtYWluCmxpbmUgMjkKbGluZSAzMAo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/0807c5be2c93db755919556f3c961cc8c53de997","download_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/0807c5be2c93db755919556f3c961cc8c53de997","html":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/app.py"}},{"name":"new.txt","path":"new.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","last_committer_date":"2027-01-04T21:15:53Z","last_author_date":"2027-01-04T21:15:53Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/new.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/new.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/raw/branch/main/new.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/contents/new.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:36401/alice/ta16fbf2-1/src/branch/main/new.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/5d1312943cb40dedfee4ced63a215a3426e68ac7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/b5c1a2e706913b55f596ef6f71d87c1195817831","sha":"b5c1a2e706913b55f596ef6f71d87c1195817831","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","path":"app.py","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":6,"deletions":5,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:52Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:52Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/raw/app.py?ref=9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/raw/app.py?ref=62d27bf2b1719241cf217c36bf99bbdb1baef216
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:55Z","path":"app.py","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":6,"deletions":5,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=5d1312943cb40dedfee4ced63a215a3426e68ac7&stat=false&verification=false&files=false&page=1&limit=1&not=9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d1312943cb40dedfee4ced63a215a3426e68ac7","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:55Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[{"body":"No review","new_position":3,"path":"app.py"}],"commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","event":"COMMENT"}'
    headers:
      content-length:
      - '141'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:55Z","updated_at":"2027-01-04T21:15:55Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:55Z","updated_at":"2027-01-04T21:15:55Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1857'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/2/comments
  response:
    body:
      string: '[{"id":6,"body":"No review","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":2,"created_at":"2027-01-04T21:15:55Z","updated_at":"2027-01-04T21:15:55Z","path":"app.py","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-6","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1017'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/issues/1/comments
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Why?","user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:55Z","path":"app.py","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d1312943cb40dedfee4ced63a215a3426e68ac7","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: '00505d1312943cb40dedfee4ced63a215a3426e68ac7 HEAD symref-target:refs/heads/main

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

      0032want 5d1312943cb40dedfee4ced63a215a3426e68ac7

      0032want 62d27bf2b1719241cf217c36bf99bbdb1baef216

      0032want 9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMWYBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/Rckm3SzCUhRxIPk
        sbGFvigRPL4Vb+D8zcC0XQQSZYxGWLuANhFVCk6qq4zFc0YM5JG9RbXFXZYGtSPqSldcoWqS4czV
        lFyYEJNJqI0WH7SvKr7asO5wm8Ys8HjHeZsELvGrV/npOa9zD8gh6MCWLJz0gTrqPLYmf83qPsTl
        KeoDIitBTJ8NeJydi1sKQiEQQP9dhf9BqKNOAxH10QbawagjXbgvxKjldy/toPN3DpzeRHTyDpwT
        T8jVYfJiIgYTYw0ZqwEIFIhSRLVyk7nrUCxYRx5y8qZIqSI+S4nAzgYG76LEE2dU/OrPpenbOGTR
        9w9P6yj6zLte5afHvEwXbZHIEEIAfTAbaqvT0Lv8NauHvNt+z1+rvULq6wSBKXicu8t4l1G3pCg1
        VcHMwijRINnIxDTFLC0p2djSMtXUIMnQ3NzSwDwlzdDI2CzFyMzSPCllom4yo8HEiTYCBgraBkDA
        xeWckZiXnsoFAEBMFLWVC3icnYxBCsIwEEX3OcXsBUkyadIBEV248BjTZMRAYksZweNb6Q18u/fg
        f11FwPtirQuCMlEYPTI/Mk7Fp4guDlwiJQmjGwy/9TmvcG01C9w+3JcmcOKfXmTXY577GVwispQw
        EBzshtlqr6ry19jcX1UrN9hfzBeDxDcnQhsWwPB8orT59wktF6q5n91HUzAwMDYB3jAwMDA=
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

      0032want 5d1312943cb40dedfee4ced63a215a3426e68ac7

      0032want 62d27bf2b1719241cf217c36bf99bbdb1baef216

      0032want 9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1

      0032want f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmNDU1NGQ0ZDZkNWYyYjI3YzdmMmRjZDc1MTFi
        MmIxMDIwZTg5MDhmMDAzNHNoYWxsb3cgOWU4YWQ0ZjQyNzY5YzJiN2Y3ZjkwZjI2ZDQzNzQxYjZm
        Zjk0YTZhMTAwMzRzaGFsbG93IDYyZDI3YmYyYjE3MTkyNDFjZjIxN2MzNmJmOTliYmRiMWJhZWYy
        MTYwMDM0c2hhbGxvdyA1ZDEzMTI5NDNjYjQwZGVkZmVlNGNlZDYzYTIxNWEzNDI2ZTY4YWM3MDAw
        MTAwMGRwYWNrZmlsZQowM2Q3AVBBQ0sAAAACAAAACJ0NeJydi1sKwjAQAP9ziv0XJJt0swlIUcSD
        5LGxhb4oETy+FW/g/M3AtF0EEmWMRli7gDYRVQpOqquMxXNGDOSRvUW1xV2WBrUj6kpXXKFqkuHM
        1ZRcmBCTSaiNFh+0ryq+2rDucJvGLPB4x3mbBC7xq1f56Tmvcw/IIejAliyc9IE66jy2Jn/N6j7E
        5SnqAyIrQUyfDXicnYtbCkIhEED/XYX/QaijTgMR9dEG2sGoI124L8So5Xcv7aDzdw6c3kR08g6c
        E0/I1WHyYiIGE2MNGasBCBSIUkS1cpO561AsWEcecvKmSKkiPkuJwM4GBu+ixBNnVPzqz6Xp2zhk
        0fcPT+so+sy7XuWnx7xMF22RyBBCAH0wG2qr09C7/DWrh7zbfs9fq71C6usEgSl4nLvLeJdRt6Qo
        NVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ0Nzc0sA8Jc3QyNgsxcjM0jwpZaJuMqPBxIk2AgYK2gZA
        wMXlnJGYl57KBQBATBS1lQt4nJ2MQQrCMBBF9znF7AVJMmnSARFduPAY02TEQGJLGcHjW+kNfLv3
        4H9dRcD7Yq0LgjJRGD0yPzJOxaeILg5cIiUJoxsMv/U5r3BtNQvcPtyXJnDin15k12Oe+xlcIrKU
        MBAc7IbZaq+q8tfY3F9VKzfYX8wXg8Q3J6AJeJwzNDAwMzFRSCwo0CuoZOBgP7pPZ/Lt0kjJ0Hyb
        aTInjtq+nG4IUZGen5eqV1JRwrBBmbFn9eFpzzN1CnZ/rfCafPm7xWqomrzUcrCSiOpnWw7/tJ98
        pPOAoPSu0GkiVWqnoUryc1IU8hJzU0G2VfQG3vZL59geUOmmsnyZcKq6hKcKAKh9N22tBnicMzQw
        MDMxUUgsKNArqGTY4V787FF0tI2+jmmzZP60g0FeDZqGEBV5qeV6JRUlDBHVz7Yc/mk/+UjnAUHp
        XaHTRKrUTsOUHF5drpCXmJsKMkpcOHvPopTDdn4Nn/eKRjFI1eQdlgMAjR8pLqoEeJwzNDAwMzFR
        SCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isa
        xSBVk3dYDgAVjBzIrQZ4nDM0MDAzMVFILCjQK6hkWDPD/GzEnokbmiuV9jnblvbdNlMxMYSoSM/P
        S9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRNfk6KQl5ibirIqIrewNt+6RzbAyrdVJYvE05V
        l/BUAQDeXilEV9Dlj/cc7+y9RFbtSLMzhI1duzAwMDYB3jAwMDA=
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

      0032want 62d27bf2b1719241cf217c36bf99bbdb1baef216

      0032want f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f

      0032want 5d1312943cb40dedfee4ced63a215a3426e68ac7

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1ZDEzMTI5NDNjYjQwZGVkZmVlNGNlZDYzYTIx
        NWEzNDI2ZTY4YWM3MDAzNHNoYWxsb3cgZjQ1NTRkNGQ2ZDVmMmIyN2M3ZjJkY2Q3NTExYjJiMTAy
        MGU4OTA4ZjAwMzRzaGFsbG93IDYyZDI3YmYyYjE3MTkyNDFjZjIxN2MzNmJmOTliYmRiMWJhZWYy
        MTYwMDAxMDAwZHBhY2tmaWxlCjA0MGUBUEFDSwAAAAIAAAANnQ14nJ2LWwrCMBAA/3OK/Rckm3Sz
        CUhRxIPksbGFvigRPL4Vb+D8zcC0XQQSZYxGWLuANhFVCk6qq4zFc0YM5JG9RbXFXZYGtSPqSldc
        oWqS4czVlFyYEJNJqI0WH7SvKr7asO5wm8Ys8HjHeZsELvGrV/npOa9zD8gh6MCWLJz0gTrqPLYm
        f83qPsTlKeoDIitBTOsEgBR4nLvLeJdRt6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ0Nzc0sA8
        Jc3QyNgsxcjM0jwpZaJuMqPBxIk2AgYK2gZAwMXlnJGYl57KBQBATBS1lQt4nJ2MQQrCMBBF9znF
        7AVJMmnSARFduPAY02TEQGJLGcHjW+kNfLv34H9dRcD7Yq0LgjJRGD0yPzJOxaeILg5cIiUJoxsM
        v/U5r3BtNQvcPtyXJnDin15k12Oe+xlcIrKUMBAc7IbZaq+q8tfY3F9VKzfYX8wXg8Q3J6AJeJwz
        NDAwMzFRSCwo0CuoZOBgP7pPZ/Lt0kjJ0HybaTInjtq+nG4IUZGen5eqV1JRwrBBmbFn9eFpzzN1
        CnZ/rfCafPm7xWqomrzUcrCSiOpnWw7/tJ98pPOAoPSu0GkiVWqnoUryc1IU8hJzU0G2VfQG3vZL
        59geUOmmsnyZcKq6hKcKAKh9N22zD3icNc5LCoAwEATRfU6RI9jt/zgushCCggT0+CJTrqph4DF1
        P0pWql+cytOuLZ9HYbX7jFMfGSJjZIrMkSWyRtRRbJkiCUpYAhOa4ITn/0cc4xjHOMYxjnGM03fp
        BWN5RdnlA2N4nPvM+JKRNyczL1XBkAtMGU1U7GA0mLjIUiqtKD9XITcxMw8qYQmhjQ24AOEjEM80
        eJxLqkzlAgADywFLMnicq+ACAAD8AIOzC3icNcy7DYAgAADRnikcgcMv4xglaELYv7SQ616uuPb2
        MhEJ7UcSs1jEKjaxi0PkcD1nr+UeAcc4xjGOcYxjHOOYPJBi+ABKczCT4gFMeJzbzLiFcUIgR05m
        XqqCoaHBxIhoADqiBfGqBHicMzQwMDMxUUgsKNArqGTI5lC4axyze8Gf3qo5O1el60ze88vFEKIi
        7/DqcoW8xNxUkDpx4ew9i1IO2/k1fN4rGsUgVZN3WA4AFYwcyK0GeJwzNDAwMzFRSCwo0CuoZFgz
        w/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC055k6Bbu/VnhNvvzdYjVUTX5O
        ikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVAEA3l4pROoBglZ4nPvM+JyRNyczL1XBkAtMGU1U
        7GA0mLgoEAB6QgjWVNM83FEitErIJ15kd4xHbvyMkjAwMDYBqDAwMDA=
    headers:
      content-length:
      - '1238'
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

      0032want 9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA5ZThhZDRmNDI3NjljMmI3ZjdmOTBmMjZkNDM3
        NDFiNmZmOTRhNmExMDAwMTAwMGRwYWNrZmlsZQowMTk5AVBBQ0sAAAACAAAAA58NeJydi1sKQiEQ
        QP9dhf9BqKNOAxH10QbawagjXbgvxKjldy/toPN3DpzeRHTyDpwTT8jVYfJiIgYTYw0ZqwEIFIhS
        RLVyk7nrUCxYRx5y8qZIqSI+S4nAzgYG76LEE2dU/OrPpenbOGTR9w9P6yj6zLte5afHvEwXbZHI
        EEIAfTAbaqvT0Lv8NauHvNt+z1+rvULqrQZ4nDM0MDAzMVFILCjQK6hk2OFe/OxRdLSNvo5ps2T+
        tINBXg2ahhAVeanleiUVJQwR1c+2HP5pP/lI5wFB6V2h00Sq1E7DlBxeXa6Ql5ibCjJKXDh7z6KU
        w3Z+DZ/3ikYxSNXkHZYDAI0fKS61D3icNc5BCsMwDAXRvU7hI/QrbdMcxxAFArENIdAevxRNVyPZ
        8NCx9yiy4xe3+FxnLaMH0/Ue+TVl7plH5pmZM6/MYrVFX2PNVdhyiiQoYQlMaILTwm3/G3Ecx3Ec
        x3F8tu0crbS6d16Qppt9AWP6R8WpTComCLA6EPOPWriU3ruwOutEMDAwNgENMDAwMA==
    headers:
      content-length:
      - '505'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/branches/62d27bf2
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/tags/62d27bf2
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 62d27bf2","url":"http://127.0.0.1:36401/api/swagger"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/62d27bf2b1719241cf217c36bf99bbdb1baef216","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/62d27bf2b1719241cf217c36bf99bbdb1baef216","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:50Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/62d27bf2b1719241cf217c36bf99bbdb1baef216","sha":"62d27bf2b1719241cf217c36bf99bbdb1baef216","created":"2027-01-04T21:15:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","sha":"f4554d4d6d5f2b27c7f2dcd7511b2b1020e8908f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d1312943cb40dedfee4ced63a215a3426e68ac7","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:55Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/ta16fbf2-1.git/git-upload-pack
  response:
    body:
      string: '00505d1312943cb40dedfee4ced63a215a3426e68ac7 HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:55Z","updated_at":"2027-01-04T21:15:55Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

        '
    headers:
      content-length:
      - '1857'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":2,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d1312943cb40dedfee4ced63a215a3426e68ac7","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:55Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews
  response:
    body:
      string: '{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:15:56Z","updated_at":"2027-01-04T21:15:56Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"62d27bf2b1719241cf217c36bf99bbdb1baef216","stale":true,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:52Z","updated_at":"2027-01-04T21:15:52Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"},{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"COMMENT","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":false,"dismissed":false,"comments_count":1,"submitted_at":"2027-01-04T21:15:55Z","updated_at":"2027-01-04T21:15:55Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-7","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"},{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:15:56Z","updated_at":"2027-01-04T21:15:56Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1#issuecomment-8","pull_request_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/commit/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:53Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/trees/9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","created":"2027-01-04T21:15:53Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/git/commits/5d1312943cb40dedfee4ced63a215a3426e68ac7","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":3,"additions":4,"deletions":4,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/ta16fbf2-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5d1312943cb40dedfee4ced63a215a3426e68ac7","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"9e8ad4f42769c2b7f7f90f26d43741b6ff94a6a1","repo_id":8,"repo":{"id":8,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"ta16fbf2-1","full_name":"alice/ta16fbf2-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1/languages","html_url":"http://127.0.0.1:36401/alice/ta16fbf2-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/ta16fbf2-1","link":"","ssh_url":"root@localhost:alice/ta16fbf2-1.git","clone_url":"http://127.0.0.1:36401/alice/ta16fbf2-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:49Z","updated_at":"2027-01-04T21:15:55Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d1312943cb40dedfee4ced63a215a3426e68ac7","due_date":null,"created_at":"2027-01-04T21:15:51Z","updated_at":"2027-01-04T21:15:56Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
