interactions:
- request:
    body: '{"name":"t18bff10-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:15:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"383855e855fd17f08d742f519568addc777dc1d7","last_committer_date":"2027-01-04T21:15:57Z","last_author_date":"2027-01-04T21:15:57Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"383855e855fd17f08d742f519568addc777dc1d7","last_committer_date":"2027-01-04T21:15:57Z","last_author_date":"2027-01-04T21:15:57Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"383855e855fd17f08d742f519568addc777dc1d7","last_committer_date":"2027-01-04T21:15:57Z","last_author_date":"2027-01-04T21:15:57Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/383855e855fd17f08d742f519568addc777dc1d7","sha":"383855e855fd17f08d742f519568addc777dc1d7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/383855e855fd17f08d742f519568addc777dc1d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:57Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"3ea65149ed65b7816eb900c93753dd6d3ad319be\",\"last_committer_date\":\"2027-01-04T21:15:57Z\",\"last_author_date\":\"2027-01-04T21:15:57Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"3ea65149ed65b7816eb900c93753dd6d3ad319be\",\"last_committer_date\":\"2027-01-04T21:15:57Z\",\"last_author_date\":\"2027-01-04T21:15:57Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be\",\"sha\":\"3ea65149ed65b7816eb900c93753dd6d3ad319be\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:36401/alice/t18bff10-1/commit/3ea65149ed65b7816eb900c93753dd6d3ad319be\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:15:57Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:15:57Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/383855e855fd17f08d742f519568addc777dc1d7\",\"sha\":\"383855e855fd17f08d742f519568addc777dc1d7\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"383855e855fd17f08d742f519568addc777dc1d7","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:15:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:15:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"383855e855fd17f08d742f519568addc777dc1d7","due_date":null,"created_at":"2027-01-04T21:15:58Z","updated_at":"2027-01-04T21:15:58Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"app.py","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQp0aGVpcnMKbGluZSAyMQpsaW5lIDIyCmxpbmUgMjMKbGluZSAyNApsaW5lIDI1CmxpbmUgMjYKbGluZSAyNwpsaW5lIDI4CmxpbmUgMjkKbGluZSAzMAo="},{"operation":"create","path":"new.txt","content":"eAo="}],"branch":"main"}'
    headers:
      content-length:
      - '463'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"03f8c188203cfbe576e9a3855718541613793a2a","last_commit_sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","last_committer_date":"2027-01-04T21:15:59Z","last_author_date":"2027-01-04T21:15:59Z","type":"file","size":230,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQp0aGVpcnMKbGluZSAyMQpsaW5lIDIyCmxpbmUgMjMKbGluZSAyNApsaW5lIDI1CmxpbmUgMjYKbGluZSAyNwpsaW5lIDI4CmxpbmUgMjkKbGluZSAzMAo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","download_url":"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","html":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"new.txt","path":"new.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","last_committer_date":"2027-01-04T21:15:59Z","last_author_date":"2027-01-04T21:15:59Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/new.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:36401/alice/t18bff10-1/raw/branch/main/new.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:36401/alice/t18bff10-1/src/branch/main/new.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/383855e855fd17f08d742f519568addc777dc1d7","sha":"383855e855fd17f08d742f519568addc777dc1d7","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/24d5b9588a9893c79759b3ea2ef01c7009d72c00","sha":"24d5b9588a9893c79759b3ea2ef01c7009d72c00","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"2027-01-04T21:15:57Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/3ea65149ed65b7816eb900c93753dd6d3ad319be","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:15:57Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"2027-01-04T21:15:57Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/383855e855fd17f08d742f519568addc777dc1d7","sha":"383855e855fd17f08d742f519568addc777dc1d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/bacab03f6e8cb3de1637250cf59700243af54487","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bacab03f6e8cb3de1637250cf59700243af54487","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"383855e855fd17f08d742f519568addc777dc1d7","due_date":null,"created_at":"2027-01-04T21:15:58Z","updated_at":"2027-01-04T21:15:58Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=d0e495f2cdbb5d0bb38bae9d4744f589ed05d583&stat=false&verification=false&files=false&page=1&limit=1&not=bacab03f6e8cb3de1637250cf59700243af54487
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/bacab03f6e8cb3de1637250cf59700243af54487","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bacab03f6e8cb3de1637250cf59700243af54487","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"383855e855fd17f08d742f519568addc777dc1d7","due_date":null,"created_at":"2027-01-04T21:15:58Z","updated_at":"2027-01-04T21:15:58Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=d0e495f2cdbb5d0bb38bae9d4744f589ed05d583&stat=false&verification=false&files=false&page=1&limit=1&not=bacab03f6e8cb3de1637250cf59700243af54487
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/bacab03f6e8cb3de1637250cf59700243af54487","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bacab03f6e8cb3de1637250cf59700243af54487","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"383855e855fd17f08d742f519568addc777dc1d7","due_date":null,"created_at":"2027-01-04T21:15:58Z","updated_at":"2027-01-04T21:15:58Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=d0e495f2cdbb5d0bb38bae9d4744f589ed05d583&stat=false&verification=false&files=false&page=1&limit=1&not=bacab03f6e8cb3de1637250cf59700243af54487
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z","html_url":"http://127.0.0.1:36401/alice/t18bff10-1/commit/bacab03f6e8cb3de1637250cf59700243af54487","commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/bacab03f6e8cb3de1637250cf59700243af54487","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T21:15:59Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/trees/bacab03f6e8cb3de1637250cf59700243af54487","sha":"bacab03f6e8cb3de1637250cf59700243af54487","created":"2027-01-04T21:15:59Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/3ea65149ed65b7816eb900c93753dd6d3ad319be","sha":"3ea65149ed65b7816eb900c93753dd6d3ad319be","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/git/commits/d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":4,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"bacab03f6e8cb3de1637250cf59700243af54487","repo_id":9,"repo":{"id":9,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:36401/alice/t18bff10-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:36401/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:15:57Z","updated_at":"2027-01-04T21:16:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"d0e495f2cdbb5d0bb38bae9d4744f589ed05d583","due_date":null,"created_at":"2027-01-04T21:15:58Z","updated_at":"2027-01-04T21:16:01Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: '0050d0e495f2cdbb5d0bb38bae9d4744f589ed05d583 HEAD symref-target:refs/heads/main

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

      0032want 3ea65149ed65b7816eb900c93753dd6d3ad319be

      0032want bacab03f6e8cb3de1637250cf59700243af54487

      0032want d0e495f2cdbb5d0bb38bae9d4744f589ed05d583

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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMzYBUEFDSwAAAAIAAAAEnA94nJWMQWpDMQxE9z6F94FiW5JlQSjtAXoI
        y5LTQH4TPi70+P1d9ACZzYPhzazdPRLUCmVQn6XmXFCtZnWrk7kjDWxYymTk8Oi7f60I3itllEMh
        5Zarq6Q0BJjArBp0gyzq/74lR6FZhqmSJVVo2l0MGXFSO34SGTUI/Xt93vf4frsOj+f+hzf/6dvj
        5i/jvr3GzCJJGEjiKR0JR7td1/KnRuHD94uHXyepSZWdDXicnYtbCsIwEEX/s4r8CzJpOk4GRBRx
        IdPMxBb6okRw+VbcgQfux7lw6mbmm1axY0xJOHHMxITcRZPGCoRMAKzUZAC3ymZz9THFhGj7igYq
        kJTapmBgPCVRzUSkOSg5edV+2fxtHLL5x1umdTR/lq9e7afHvEwXH4gZmCKyP8CO299pqNX+it29
        l/lp7gMNtkFL6wSAFHicu8t4l1G3pCg1VcHMwijRINnIxDTFLC0p2djSMtXUIMnQ3NzSwDwlzdDI
        2CzFyMzSPCllom4yo/nEiTYC5graBkDAxeWckZiXnsoFAEFPFMOVC3icnYxNCsIwEEb3OcXsBcl/
        OiBiFy48xjQZMZDYUkbw+K30Br7de/B9sjKDtUVr49nxhH6wjuiZ3VRsis7EQCViYj+YoOgjr3mF
        sdXMcP9SXxrDhX5640PPee5XMAlRY3IhwUnvqL32KsJ/jdXjXaVSg+NFbYNZNyXKBILfELTP+Eji
        VpEp30UROQMaMDAwNgFxMDAwMA==
    headers:
      content-length:
      - '589'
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

      0032want 383855e855fd17f08d742f519568addc777dc1d7

      0032want 3ea65149ed65b7816eb900c93753dd6d3ad319be

      0032want bacab03f6e8cb3de1637250cf59700243af54487

      0032want d0e495f2cdbb5d0bb38bae9d4744f589ed05d583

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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkMGU0OTVmMmNkYmI1ZDBiYjM4YmFlOWQ0NzQ0
        ZjU4OWVkMDVkNTgzMDAzNHNoYWxsb3cgYmFjYWIwM2Y2ZThjYjNkZTE2MzcyNTBjZjU5NzAwMjQz
        YWY1NDQ4NzAwMzRzaGFsbG93IDNlYTY1MTQ5ZWQ2NWI3ODE2ZWI5MDBjOTM3NTNkZDZkM2FkMzE5
        YmUwMDM0c2hhbGxvdyAzODM4NTVlODU1ZmQxN2YwOGQ3NDJmNTE5NTY4YWRkYzc3N2RjMWQ3MDAw
        MTAwMGRwYWNrZmlsZQowM2VlAVBBQ0sAAAACAAAACJwPeJyVjEFqQzEMRPc+hfeBYluSZUEo7QF6
        CMuS00B+Ez4u9Pj9XfQAmc2D4c2s3T0S1AplUJ+l5lxQrWZ1q5O5Iw1sWMpk5PDou3+tCN4rZZRD
        IeWWq6ukNASYwKwadIMs6v++JUehWYapkiVVaNpdDBlxUjt+Ehk1CP17fd73+H67Do/n/oc3/+nb
        4+Yv4769xswiSRhI4ikdCUe7Xdfyp0bhw/eLh18nqUmVnQ14nJ2LWwrCMBBF/7OK/AsyaTpOBkQU
        cSHTzMQW+qJEcPlW3IEH7se5cOpm5ptWsWNMSThxzMSE3EWTxgqETACs1GQAt8pmc/UxxYRo+4oG
        KpCU2qZgYDwlUc1EpDkoOXnVftn8bRyy+cdbpnU0f5avXu2nx7xMFx+IGZgisj/AjtvfaajV/ord
        vZf5ae4DDbZBS5ULeJydjE0KwjAQRvc5xewFyX86IGIXLjzGNBkxkNhSRvD4rfQGvt178H2yMoO1
        RWvj2fGEfrCO6JndVGyKzsRAJWJiP5ig6COveYWx1cxw/1JfGsOFfnrjQ8957lcwCVFjciHBSe+o
        vfYqwn+N1eNdpVKD40Vtg1k3JesEgQ94nLvLeJdRt6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ
        0Nzc0sA8Jc3QyNgsxcjM0jwpZaJuMqP5xIk2AuYK2gZAwMXlnJGYl57KBQBBTxTDrQZ4nDM0MDAz
        MVFILCjQK6hk0PeKtM4UdH7yz+pSk7p1YQLvsrwwQ4iKvNRyvZKKEoaI6mdbDv+0n3yk84Cg9K7Q
        aSJVaqdhSg6vLlfIS8xNBRklLpy9Z1HKYTu/hs97RaMYpGryDssBAFhDKK+gCXicMzQwMDMxUUgs
        KNArqGRg/nGwQ8Hm99Oyl4tbwyVCxIQrrbQMISrS8/NS9UoqShg2KDP2rD487XmmTsHurxVeky9/
        t1gNVZOXWg5WElH9bMvhn/aTj3QeEJTeFTpNpErtNFRJfk6KQl5ibirItorewNt+6RzbAyrdVJYv
        E05Vl/BUAQCiHjcurQZ4nDM0MDAzMVFILCjQK6hkWDPD/GzEnokbmiuV9jnblvbdNlMxMYSoSM/P
        S9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRNfk6KQl5ibirIqIrewNt+6RzbAyrdVJYvE05V
        l/BUAQDeXilEqgR4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w6nKF
        vMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOABWMHMgmrVQGyjqtIGmRArVJ1AkJ6cPgMDAwNgGW
        MDAwMA==
    headers:
      content-length:
      - '1258'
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

      0032want 3ea65149ed65b7816eb900c93753dd6d3ad319be

      0032want 383855e855fd17f08d742f519568addc777dc1d7

      0032want d0e495f2cdbb5d0bb38bae9d4744f589ed05d583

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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkMGU0OTVmMmNkYmI1ZDBiYjM4YmFlOWQ0NzQ0
        ZjU4OWVkMDVkNTgzMDAzNHNoYWxsb3cgMzgzODU1ZTg1NWZkMTdmMDhkNzQyZjUxOTU2OGFkZGM3
        NzdkYzFkNzAwMzRzaGFsbG93IDNlYTY1MTQ5ZWQ2NWI3ODE2ZWI5MDBjOTM3NTNkZDZkM2FkMzE5
        YmUwMDAxMDAwZHBhY2tmaWxlCjA0MDEBUEFDSwAAAAIAAAANnQ14nJ2LWwrCMBBF/7OK/AsyaTpO
        BkQUcSHTzMQW+qJEcPlW3IEH7se5cOpm5ptWsWNMSThxzMSE3EWTxgqETACs1GQAt8pmc/UxxYRo
        +4oGKpCU2qZgYDwlUc1EpDkoOXnVftn8bRyy+cdbpnU0f5avXu2nx7xMFx+IGZgisj/AjtvfaajV
        /ordvZf5ae4DDbZBS+sEgBR4nLvLeJdRt6QoNVXBzMIo0SDZyMQ0xSwtKdnY0jLV1CDJ0Nzc0sA8
        Jc3QyNgsxcjM0jwpZaJuMqP5xIk2AuYK2gZAwMXlnJGYl57KBQBBTxTDlQt4nJ2MTQrCMBBG9znF
        7AXJfzogYhcuPMY0GTGQ2FJG8Pit9Aa+3XvwfbIyg7VFa+PZ8YR+sI7omd1UbIrOxEAlYmI/mKDo
        I695hbHVzHD/Ul8aw4V+euNDz3nuVzAJUWNyIcFJ76i99irCf43V412lUoPjRW2DWTcloAl4nDM0
        MDAzMVFILCjQK6hkYP5xsEPB5vfTspeLW8MlQsSEK620DCEq0vPzUvVKKkoYNigz9qw+PO15pk7B
        7q8VXpMvf7dYDVWTl1oOVhJR/WzL4Z/2k490HhCU3hU6TaRK7TRUSX5OikJeYm4qyLaK3sDbfukc
        2wMq3VSWLxNOVZfwVAEAoh43LrMPeJw1zksKgDAQBNF9TpEj2O3/OC6yEIKCBPT4IlOuqmHgMXU/
        SlaqX5zK064tn0dhtfuMUx8ZImNkisyRJbJG1FFsmSIJSlgCE5rghOf/RxzjGMc4xjGOcYzTd+kF
        Y3lF2e8BY3ic+8z4jJE3JzMvVcGQC0wZTVRsYivJSM0sKp64KBAArZILMzR4nEuqTOUCAAPLAUsy
        eJyr4AIAAPwAg7MLeJw1zLsNgCAAANGeKRyBwy/jGCVoQti/tJDrXq649vYyEQntRxKzWMQqNrGL
        Q+RwPWev5R4BxzjGMY5xjGMc45g8kGL4AEpzMJPiAUx4nNvMuIVxQiBHTmZeqoKhocHEiGgAOqIF
        8aoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh
        7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIrQZ4nDM0MDAzMVFILCjQK6hkWDPD/GzEnokbmiuV9jnb
        lvbdNlMxMYSoSM/PS9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRNfk6KQl5ibirIqIrewNt+
        6RzbAyrdVJYvE05Vl/BUAQDeXilE6gGCSnic+8z4nJE3JzMvVcGQC0wZTVTsYDSYuCgQAHpCCNb7
        JyRZ5v3hpPxmIXdJrobcSAkBMDAwNgFhMDAwMA==
    headers:
      content-length:
      - '1225'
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

      0032want bacab03f6e8cb3de1637250cf59700243af54487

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
    uri: http://127.0.0.1:36401/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiYWNhYjAzZjZlOGNiM2RlMTYzNzI1MGNmNTk3
        MDAyNDNhZjU0NDg3MDAwMTAwMGRwYWNrZmlsZQowMWFiAVBBQ0sAAAACAAAAA5wPeJyVjEFqQzEM
        RPc+hfeBYluSZUEo7QF6CMuS00B+Ez4u9Pj9XfQAmc2D4c2s3T0S1AplUJ+l5lxQrWZ1q5O5Iw1s
        WMpk5PDou3+tCN4rZZRDIeWWq6ukNASYwKwadIMs6v++JUehWYapkiVVaNpdDBlxUjt+Ehk1CP17
        fd73+H67Do/n/oc3/+nb4+Yv4769xswiSRhI4ikdCUe7Xdfyp0bhw/eLh18nqUmVrQZ4nDM0MDAz
        MVFILCjQK6hk0PeKtM4UdH7yz+pSk7p1YQLvsrwwQ4iKvNRyvZKKEoaI6mdbDv+0n3yk84Cg9K7Q
        aSJVaqdhSg6vLlfIS8xNBRklLpy9Z1HKYTu/hs97RaMYpGryDssBAFhDKK+7D3icNc5NCoNAEETh
        /ZzCI1hlfvQ4gfRCGEbQgXh8kX5ZvYaGj6pri0Gl3nGJs++fYWvB1X9bvqbMI/PMvDLvzJxZMhop
        tkyRBCUsgQlNcFrKEb3X+LLxvxXPeMYznvGMZzyzbxrLBd9nSNh3hWnX/qkWNJykOEuSyhfF9W4D
        MDAwNgHzMDAwMA==
    headers:
      content-length:
      - '523'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
