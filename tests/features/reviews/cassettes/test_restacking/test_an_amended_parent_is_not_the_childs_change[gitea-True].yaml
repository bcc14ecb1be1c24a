interactions:
- request:
    body: '{"name":"t08470fa-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","last_committer_date":"2027-01-04T21:16:15Z","last_author_date":"2027-01-04T21:16:15Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","last_committer_date":"2027-01-04T21:16:15Z","last_author_date":"2027-01-04T21:16:15Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","last_committer_date":"2027-01-04T21:16:15Z","last_author_date":"2027-01-04T21:16:15Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/commit/3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:15Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"876c48a4500f585953cbf61c0c9379415ae35286\",\"last_committer_date\":\"2027-01-04T21:16:16Z\",\"last_author_date\":\"2027-01-04T21:16:16Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"876c48a4500f585953cbf61c0c9379415ae35286\",\"last_committer_date\":\"2027-01-04T21:16:16Z\",\"last_author_date\":\"2027-01-04T21:16:16Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/876c48a4500f585953cbf61c0c9379415ae35286\",\"sha\":\"876c48a4500f585953cbf61c0c9379415ae35286\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/t08470fa-1/commit/876c48a4500f585953cbf61c0c9379415ae35286\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:16Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:16:16Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5\",\"sha\":\"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls
  response:
    body:
      string: '{"id":6,"url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"876c48a4500f585953cbf61c0c9379415ae35286","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","due_date":null,"created_at":"2027-01-04T21:16:16Z","updated_at":"2027-01-04T21:16:17Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: '{"files":[{"name":"child.txt","path":"child.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","last_committer_date":"2027-01-04T21:16:17Z","last_author_date":"2027-01-04T21:16:17Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/child.txt?ref=child","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/child/child.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:36401/alice/t08470fa-1/raw/branch/child/child.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/contents/child.txt?ref=child","git":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:36401/alice/t08470fa-1/src/branch/child/child.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/commit/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:17Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/876c48a4500f585953cbf61c0c9379415ae35286","sha":"876c48a4500f585953cbf61c0c9379415ae35286","created":"0001-01-01T00:00:00Z"}],"message":"Child\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/65c46af3448da78ca0e1f8c4f024899ba1cb002b","sha":"65c46af3448da78ca0e1f8c4f024899ba1cb002b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"876c48a4500f585953cbf61c0c9379415ae35286","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"876c48a4500f585953cbf61c0c9379415ae35286","due_date":null,"created_at":"2027-01-04T21:16:18Z","updated_at":"2027-01-04T21:16:18Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"876c48a4500f585953cbf61c0c9379415ae35286","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"876c48a4500f585953cbf61c0c9379415ae35286","due_date":null,"created_at":"2027-01-04T21:16:18Z","updated_at":"2027-01-04T21:16:18Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/reviews
  response:
    body:
      string: '{"id":5,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:19Z","updated_at":"2027-01-04T21:16:19Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2#issuecomment-22","pull_request_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=2&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","created":"2027-01-04T21:16:17Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/commit/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:17Z"},"message":"Child\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","sha":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","created":"2027-01-04T21:16:17Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/876c48a4500f585953cbf61c0c9379415ae35286","sha":"876c48a4500f585953cbf61c0c9379415ae35286","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/876c48a4500f585953cbf61c0c9379415ae35286","sha":"876c48a4500f585953cbf61c0c9379415ae35286","created":"2027-01-04T21:16:16Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/commit/876c48a4500f585953cbf61c0c9379415ae35286","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/876c48a4500f585953cbf61c0c9379415ae35286","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:16Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/876c48a4500f585953cbf61c0c9379415ae35286","sha":"876c48a4500f585953cbf61c0c9379415ae35286","created":"2027-01-04T21:16:16Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","sha":"3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=3&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":5,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:19Z","updated_at":"2027-01-04T21:16:19Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2#issuecomment-22","pull_request_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2"}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","sha":"8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","created":"2027-01-04T21:16:20Z","html_url":"http://127.0.0.1:36401/alice/t08470fa-1/commit/8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/trees/8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","sha":"8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","created":"2027-01-04T21:16:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/git/commits/b15fa3365facc58cb7aaa61cb04e19dc762f0f3f","sha":"b15fa3365facc58cb7aaa61cb04e19dc762f0f3f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":7,"url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/t08470fa-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"b15fa3365facc58cb7aaa61cb04e19dc762f0f3f","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:36401/alice/t08470fa-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:36401/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:14Z","updated_at":"2027-01-04T21:16:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"876c48a4500f585953cbf61c0c9379415ae35286","due_date":null,"created_at":"2027-01-04T21:16:18Z","updated_at":"2027-01-04T21:16:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: '00503f9a4a2ba36c5c76e6cc31ce6629634967ca56f5 HEAD symref-target:refs/heads/main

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

      0032want 8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4

      0032want b15fa3365facc58cb7aaa61cb04e19dc762f0f3f

      0032want f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24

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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjABUEFDSwAAAAIAAAAFnw14nJ2LTQrCMBBG9zlF9oJkkuZnQEQXXsAb
        TCYTLLS2hIge3xZv4Lf44D14vYlo42MZCgeuzuLAKJQBQwCghM6mIj6RzcWrlZo8u87gKzkXtmf2
        iXMkogCczSCAhWOw1VRXFb36Y2n6Oo0s+vaheZ1En2jHi/zwyMt81hARDUaXjD6YbWqz89i7/BWr
        u7zbXj+/r+pEXJ0NeJydi1sKwjAQAP9zivwLkkez64KIIh5ks9nYQl+UCB7fijdw/mZg2qZq4RTY
        SehSgZolEmly2SOSw1J9iFACEOZiVt50bjZW4o5D5giSBEFBJHpRgEAQOwIUTlCT4Vfrl83exkHU
        Pt48raPaM3/1qj89yjJdrEciRxgR7MHtmL1OQ2v612zuPc9PNR9pKkG/6gSAEnicu8t4h1G3pCg1
        VSEpMdkoJc001dzIyCgt1TzVxMA82TjJPC3NwMzQyDDR0iLVyCLFwNJiom4yo+XEiTb8lgraBkDA
        xeWckZiXngoAUNsVRZwNeJydi0EKwjAQAO95Re6CbJpNsgsiiviQ7XaDhdaWEsHnW/EHzm0Gpm1m
        PifFLDUi0iCFVMBCJcUKHRJzL0F7gK53q2z2bJ5KViTBBFATJU5R+5qDgnIsjCGJxdRRdvJqj2Xz
        12lU8/e3zOtk/iRfvdhPj7rMZx8KM3CJpfgD7Li9zmNr9tfsbo9xGtwH+MlA75ULeJydjE0KwjAQ
        Rvc5xewFyX86IGIXLjzGNBkxkNhSRvD4rfQGvt178H2yMoO1RWvj2fGEfrCO6JndVGyKzsRAJWJi
        P5ig6COveYWx1cxw/1JfGsOFfnrjQ8957lcwCVFjcinASe+ovfYqwn+N1eNdpVKD40Vtg103JeBU
        LwV6HBbysa0XLVFaIEFjAR0wMDA2AR0wMDAw
    headers:
      content-length:
      - '711'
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

      0032want 3f9a4a2ba36c5c76e6cc31ce6629634967ca56f5

      0032want 876c48a4500f585953cbf61c0c9379415ae35286

      0032want 8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4

      0032want b15fa3365facc58cb7aaa61cb04e19dc762f0f3f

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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiMTVmYTMzNjVmYWNjNThjYjdhYWE2MWNiMDRl
        MTlkYzc2MmYwZjNmMDAzNHNoYWxsb3cgOGQyOTM3NmI3ZmRmN2QzYThmYTg1OWQ5MmZhM2Y3YmM1
        YjAwYzlmNDAwMzRzaGFsbG93IDg3NmM0OGE0NTAwZjU4NTk1M2NiZjYxYzBjOTM3OTQxNWFlMzUy
        ODYwMDM0c2hhbGxvdyAzZjlhNGEyYmEzNmM1Yzc2ZTZjYzMxY2U2NjI5NjM0OTY3Y2E1NmY1MDAw
        MTAwMGRwYWNrZmlsZQowMzdjAVBBQ0sAAAACAAAACJ8NeJydi00KwjAQRvc5RfaCZJLmZ0BEF17A
        G0wmEyy0toSIHt8Wb+C3+OA9eL2JaONjGQoHrs7iwCiUAUMAoITOpiI+kc3Fq5WaPLvO4Cs5F7Zn
        9olzJKIAnM0ggIVjsNVUVxW9+mNp+jqNLPr2oXmdRJ9ox4v88MjLfNYQEQ1Gl4w+mG1qs/PYu/wV
        q7u8214/v6/qRFydDXicnYtbCsIwEAD/c4r8C5JHs+uCiCIeZLPZ2EJflAge34o3cP5mYNqmauEU
        2EnoUoGaJRJpctkjksNSfYhQAhDmYlbedG42VuKOQ+YIkgRBQSR6UYBAEDsCFE5Qk+FX65fN3sZB
        1D7ePK2j2jN/9ao/PcoyXaxHIkcYEezB7Zi9TkNr+tds7j3PTzUfaSpBv+oEgBJ4nLvLeIdRt6Qo
        NVUhKTHZKCXNNNXcyMgoLdU81cTAPNk4yTwtzcDM0Mgw0dIi1cgixcDSYqJuMqPlxIk2/JYK2gZA
        wMXlnJGYl54KAFDbFUWVC3icnYxNCsIwEEb3OcXsBcl/OiBiFy48xjQZMZDYUkbw+K30Br7de/B9
        sjKDtUVr49nxhH6wjuiZ3VRsis7EQCViYj+YoOgjr3mFsdXMcP9SXxrDhX5640PPee5XMAlRY3Ip
        wEnvqL32KsJ/jdXjXaVSg+NFbYNdNyWiCXicMzQwMDMxUUgsKNArqGRY0rDcKc5xdbNzbV6wiZS0
        +LYZH9QMISqSMzJzUvRKKkoYvku+v2JwVfv8ibAs502vU8M6LncUQhWl5+elgtVsUGbsWX142vNM
        nYLdXyu8Jl/+brEaqiY/J0UhLzE3FWRfRW/gbb90ju0BlW4qy5cJp6pLeKoAAO3EOEhogA14nJvE
        mDtBc6KfCwANNALdqgR4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w
        6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOABWMHMitBnicMzQwMDMxUUgsKNArqGRYM8P8
        bMSeiRuaK5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rwtOeZOgW7v1Z4Tb783WI1VE1+TopC
        XmJuKsioit7A237pHNsDKt1Uli8TTlWX8FQBAN5eKUQYmcP/od5J9PBQ4032c0hSl6jDMDAwNgEu
        MDAwMA==
    headers:
      content-length:
      - '1144'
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

      0032want f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24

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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmNjI3ZDg3ZWJiOGE4ZmNiNGNkMGU5MzMwNzhh
        ZWE2YjJiZmMwZDI0MDAwMTAwMGRwYWNrZmlsZQowMTI4AVBBQ0sAAAACAAAAApwNeJydi0EKwjAQ
        AO95Re6CbJpNsgsiiviQ7XaDhdaWEsHnW/EHzm0Gpm1mPifFLDUi0iCFVMBCJcUKHRJzL0F7gK53
        q2z2bJ5KViTBBFATJU5R+5qDgnIsjCGJxdRRdvJqj2Xz12lU8/e3zOtk/iRfvdhPj7rMZx8KM3CJ
        pfgD7Li9zmNr9tfsbo9xGtwH+MlA768GeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6Xr
        TN7zy8UQoiI5IzMnRa+kooQhTG31h+96EdcXBpt1L63dcqz4wMNCqKK8w6vLFfISc1NBhokLZ+9Z
        lHLYzq/h817RKAapmrzDcgCf6SzqGFzBhYZ7tww22OiMo6IauDj32TAwMDYBsjAwMDA=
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

      0032want f627d87ebb8a8fcb4cd0e933078aea6b2bfc0d24

      0032want 876c48a4500f585953cbf61c0c9379415ae35286

      0032want b15fa3365facc58cb7aaa61cb04e19dc762f0f3f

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
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiMTVmYTMzNjVmYWNjNThjYjdhYWE2MWNiMDRl
        MTlkYzc2MmYwZjNmMDAzNHNoYWxsb3cgODc2YzQ4YTQ1MDBmNTg1OTUzY2JmNjFjMGM5Mzc5NDE1
        YWUzNTI4NjAwMzRzaGFsbG93IGY2MjdkODdlYmI4YThmY2I0Y2QwZTkzMzA3OGFlYTZiMmJmYzBk
        MjQwMDAxMDAwZHBhY2tmaWxlCjAzNTABUEFDSwAAAAIAAAAKnQ14nJ2LWwrCMBAA/3OK/AuSR7Pr
        gogiHmSz2dhCX5QIHt+KN3D+ZmDapmrhFNhJ6FKBmiUSaXLZI5LDUn2IUAIQ5mJW3nRuNlbijkPm
        CJIEQUEkelGAQBA7AhROUJPhV+uXzd7GQdQ+3jyto9ozf/WqPz3KMl2sRyJHGBHswe2YvU5Da/rX
        bO49z081H2kqQb/qBIASeJy7y3iHUbekKDVVISkx2SglzTTV3MjIKC3VPNXEwDzZOMk8Lc3AzNDI
        MNHSItXIIsXA0mKibjKj5cSJNvyWCtoGQMDF5ZyRmJeeCgBQ2xVFnA14nJ2LQQrCMBAA73lF7oJs
        mk2yCyKK+JDtdoOF1pYSwedb8QfObQambWY+J8UsNSLSIIVUwEIlxQodEnMvQXuArnerbPZsnkpW
        JMEEUBMlTlH7moOCciyMIYnF1FF28mqPZfPXaVTz97fM62T+JF+92E+PusxnHwozcIml+APsuL3O
        Y2v21+xuj3Ea3Af4yUDvrQZ4nDM0MDAzMVFILCjQK6hkWNKw3CnOcXWzc21esImUtPi2GR/UDCEq
        0vPzUvVKKkoYNigz9qw+PO15pk7B7q8VXpMvf7dYDVWTn5OikJeYmwoyqqI38LZfOsf2gEo3leXL
        hFPVJTxVAHVoKB40eJxLqkzlAgADywFLswt4nDXMuw2AIAAA0Z4pHIHDL+MYJWhC2L+0kOterrj2
        9jIRCe1HErNYxCo2sYtD5HA9Z6/lHgHHOMYxjnGMYxzjmDyQYvgASnMwk+IBTHic28y4hXFCIEdO
        Zl6qgqGhwcSIaAA6ogXxrwZ4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCi
        IjkjMydFr6SihCFMbfWH73oR1xcGm3Uvrd1yrPjAw0KoorzDq8sV8hJzU0GGiQtn71mUctjOr+Hz
        XtEoBqmavMNyAJ/pLOo0eJzLz0vlAgAD3gFNqgR4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96q
        OTtXpetM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOABWMHMieDFsLzjIk
        EQ4NWlQnHQK+XWD7MDAwNgFGMDAwMA==
    headers:
      content-length:
      - '1048'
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

      0032want 8d29376b7fdf7d3a8fa859d92fa3f7bc5b00c9f4

      0032have 788d51db4e6708b750794624a7a6136527184924

      0032have a480a7425e41ab83437d6e53341a1b17b698f026

      0032have b023018cabc396e7692c70bbf5784a93d3f738ab

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '308'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:36401/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4ZDI5Mzc2YjdmZGY3ZDNhOGZhODU5ZDkyZmEz
        ZjdiYzViMDBjOWY0MDAwMTAwMGRwYWNrZmlsZQowMTU1AVBBQ0sAAAACAAAAA58NeJydi00KwjAQ
        Rvc5RfaCZJLmZ0BEF17AG0wmEyy0toSIHt8Wb+C3+OA9eL2JaONjGQoHrs7iwCiUAUMAoITOpiI+
        kc3Fq5WaPLvO4Cs5F7Zn9olzJKIAnM0ggIVjsNVUVxW9+mNp+jqNLPr2oXmdRJ9ox4v88MjLfNYQ
        EQ1Gl4w+mG1qs/PYu/wVq7u8214/v6/qRFyiCXicMzQwMDMxUUgsKNArqGRY0rDcKc5xdbNzbV6w
        iZS0+LYZH9QMISqSMzJzUvRKKkoYvku+v2JwVfv8ibAs502vU8M6LncUQhWl5+elgtVsUGbsWX14
        2vNMnYLdXyu8Jl/+brEaqiY/J0UhLzE3FWRfRW/gbb90ju0BlW4qy5cJp6pLeKoAAO3EOEg0eJwr
        Kc/nAgAEIQFlagfLK+ST81sPwxmIPy6AiAsZHjAwMDYBVzAwMDA=
    headers:
      content-length:
      - '437'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
