interactions:
- request:
    body: '{"name":"t18bff10-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/user/repos
  response:
    body:
      string: '{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:34819/alice/t18bff10-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:34819/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:14Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","last_committer_date":"2027-01-04T18:25:14Z","last_author_date":"2027-01-04T18:25:14Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","last_committer_date":"2027-01-04T18:25:14Z","last_author_date":"2027-01-04T18:25:14Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","last_committer_date":"2027-01-04T18:25:14Z","last_author_date":"2027-01-04T18:25:14Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/afa99f37c2fd1b1a86d15a1f325f20e90941faa5","sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/commit/afa99f37c2fd1b1a86d15a1f325f20e90941faa5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:14Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/collaborators/bob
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"47c2c6f93db3cb06b974565c827d280fa0809b85\",\"last_committer_date\":\"2027-01-04T18:25:15Z\",\"last_author_date\":\"2027-01-04T18:25:15Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"47c2c6f93db3cb06b974565c827d280fa0809b85\",\"last_committer_date\":\"2027-01-04T18:25:15Z\",\"last_author_date\":\"2027-01-04T18:25:15Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/47c2c6f93db3cb06b974565c827d280fa0809b85\",\"sha\":\"47c2c6f93db3cb06b974565c827d280fa0809b85\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:34819/alice/t18bff10-1/commit/47c2c6f93db3cb06b974565c827d280fa0809b85\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:25:15Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:25:15Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/afa99f37c2fd1b1a86d15a1f325f20e90941faa5\",\"sha\":\"afa99f37c2fd1b1a86d15a1f325f20e90941faa5\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:34819/alice/t18bff10-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:34819/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"47c2c6f93db3cb06b974565c827d280fa0809b85","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:34819/alice/t18bff10-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:34819/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"03f8c188203cfbe576e9a3855718541613793a2a","last_commit_sha":"3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","last_committer_date":"2027-01-04T18:25:16Z","last_author_date":"2027-01-04T18:25:16Z","type":"file","size":230,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQp0aGVpcnMKbGluZSAyMQpsaW5lIDIyCmxpbmUgMjMKbGluZSAyNApsaW5lIDI1CmxpbmUgMjYKbGluZSAyNwpsaW5lIDI4CmxpbmUgMjkKbGluZSAzMAo=","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","download_url":"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","html":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"new.txt","path":"new.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","last_committer_date":"2027-01-04T18:25:16Z","last_author_date":"2027-01-04T18:25:16Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/new.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:34819/alice/t18bff10-1/raw/branch/main/new.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:34819/alice/t18bff10-1/src/branch/main/new.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","sha":"3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/commit/3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:16Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/afa99f37c2fd1b1a86d15a1f325f20e90941faa5","sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/trees/24d5b9588a9893c79759b3ea2ef01c7009d72c00","sha":"24d5b9588a9893c79759b3ea2ef01c7009d72c00","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/47c2c6f93db3cb06b974565c827d280fa0809b85?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/47c2c6f93db3cb06b974565c827d280fa0809b85","sha":"47c2c6f93db3cb06b974565c827d280fa0809b85","created":"2027-01-04T18:25:15Z","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/commit/47c2c6f93db3cb06b974565c827d280fa0809b85","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/47c2c6f93db3cb06b974565c827d280fa0809b85","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:15Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/trees/47c2c6f93db3cb06b974565c827d280fa0809b85","sha":"47c2c6f93db3cb06b974565c827d280fa0809b85","created":"2027-01-04T18:25:15Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/afa99f37c2fd1b1a86d15a1f325f20e90941faa5","sha":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/77139573e8be5ce6e48428148afd96a2369347f8","sha":"77139573e8be5ce6e48428148afd96a2369347f8","created":"2027-01-04T18:25:16Z","html_url":"http://127.0.0.1:34819/alice/t18bff10-1/commit/77139573e8be5ce6e48428148afd96a2369347f8","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/77139573e8be5ce6e48428148afd96a2369347f8","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:25:16Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:25:16Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/trees/77139573e8be5ce6e48428148afd96a2369347f8","sha":"77139573e8be5ce6e48428148afd96a2369347f8","created":"2027-01-04T18:25:16Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/47c2c6f93db3cb06b974565c827d280fa0809b85","sha":"47c2c6f93db3cb06b974565c827d280fa0809b85","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/git/commits/3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","sha":"3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t18bff10-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:34819/alice/t18bff10-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:34819/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"77139573e8be5ce6e48428148afd96a2369347f8","repo_id":6,"repo":{"id":6,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:34819/alice/t18bff10-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:34819/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:14Z","updated_at":"2027-01-04T18:25:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"afa99f37c2fd1b1a86d15a1f325f20e90941faa5","due_date":null,"created_at":"2027-01-04T18:25:15Z","updated_at":"2027-01-04T18:25:16Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: '00503b3e7df1a48eb79c68c0c8ce26789a55bd1b0899 HEAD symref-target:refs/heads/main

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/info/refs?service=git-upload-pack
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
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899

      0032want 47c2c6f93db3cb06b974565c827d280fa0809b85

      0032want 77139573e8be5ce6e48428148afd96a2369347f8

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
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMzYBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/RdkN2maLEhRxINs
        k40t9EWJ4PGteAPnbwam7qpgm+x79jEKR3YpcPDcOxWrBSkFRM7BJkSzya5LBSnCXFxItmTqSWKb
        yQsVZ32xqIzcUBHxRl51WHe4TWNSeLxl3iaFi3z1qj89p3XugAIzxkDUwgkPzFHnsVb9azb3QZan
        mg9xQ0HMnA94nJWLS2oDMRAF9zqF9oEgtaT+QAjxAXIIdavlGDyxGWTw8e0scgC/TUFRb+3usRXE
        Atb6BMwZqg7M6gMnUa/NKleASZXCte/+u2IlA8MpZWgxTahCtWEzBhrAafbESZTbf1+0OI2Ze2VX
        EkO2ZGwOSCy9NR1ZE4uEfls/lz0ezifz+NH/8OX3vl3P/m6X7TNmEklMOWN8S8+Fp91Oa/lLp/Dt
        +9HDA8HXSNHrBIFAeJy7y3iXUbekKDVVwczCKNEg2cjENMUsLSnZ2NIy1dQgydDc3NLAPCXN0MjY
        LMXIzNI8KWWibjKj6cSJNgKmCtoGQMDF5ZyRmJeeygUAQQUUv5ULeJydjE0KwjAQRvc5xewFySRp
        fkDELlx4jGkyYiCxpYzg8VvpDXy79+D7ZGUGY4rW6NjylFw0luiZ7VRM8Bb9QMWnwC7ioOgjr3mF
        sdXMcP9SXxrDhX5640PPee5XwJCSjgHRwUnvqL32KsJ/jdXjXaVSg+NFbX7/NxFxgg42AXpUiVuA
        HHQPMiNcX7ecMDAwNgEYMDAwMA==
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

      0032want 3b3e7df1a48eb79c68c0c8ce26789a55bd1b0899

      0032want 47c2c6f93db3cb06b974565c827d280fa0809b85

      0032want 77139573e8be5ce6e48428148afd96a2369347f8

      0032want afa99f37c2fd1b1a86d15a1f325f20e90941faa5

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
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhZmE5OWYzN2MyZmQxYjFhODZkMTVhMWYzMjVm
        MjBlOTA5NDFmYWE1MDAzNHNoYWxsb3cgNzcxMzk1NzNlOGJlNWNlNmU0ODQyODE0OGFmZDk2YTIz
        NjkzNDdmODAwMzRzaGFsbG93IDQ3YzJjNmY5M2RiM2NiMDZiOTc0NTY1YzgyN2QyODBmYTA4MDli
        ODUwMDM0c2hhbGxvdyAzYjNlN2RmMWE0OGViNzljNjhjMGM4Y2UyNjc4OWE1NWJkMWIwODk5MDAw
        MTAwMGRwYWNrZmlsZQowM2VlAVBBQ0sAAAACAAAACJ0NeJydi1sKwjAQAP9ziv0XZDdpmixIUcSD
        bJONLfRFieDxrXgD528Gpu6qYJvse/YxCkd2KXDw3DsVqwUpBUTOwSZEs8muSwUpwlxcSLZk6kli
        m8kLFWd9saiM3FAR8UZedVh3uE1jUni8Zd4mhYt89ao/Pad17oACM8ZA1MIJD8xR57FW/Ws290GW
        p5oPcUNBzJwPeJyVi0tqAzEQBfc6hfaBILWk/kAI8QFyCHWr5Rg8sRlk8PHtLHIAv01BUW/t7rEV
        xALW+gTMGaoOzOoDJ1GvzSpXgEmVwrXv/rtiJQPDKWVoMU2oQrVhMwYawGn2xEmU239ftDiNmXtl
        VxJDtmRsDkgsvTUdWROLhH5bP5c9Hs4n8/jR//Dl975dz/5ul+0zZhJJTDljfEvPhafdTmv5S6fw
        7fvRwwPB10jR6wSBQHicu8t4l1G3pCg1VcHMwijRINnIxDTFLC0p2djSMtXUIMnQ3NzSwDwlzdDI
        2CzFyMzSPCllom4yo+nEiTYCpgraBkDAxeWckZiXnsoFAEEFFL+VC3icnYxNCsIwEEb3OcXsBckk
        aX5AxC5ceIxpMmIgsaWM4PFb6Q18u/fg+2RlBmOK1ujY8pRcNJbome1UTPAW/UDFp8Au4qDoI695
        hbHVzHD/Ul8aw4V+euNDz3nuV8CQko4B0cFJ76i99irCf43V412lUoPjRW1+/zcRoAl4nDM0MDAz
        MVFILCjQK6hkYP5xsEPB5vfTspeLW8MlQsSEK620DCEq0vPzUvVKKkoYNigz9qw+PO15pk7B7q8V
        XpMvf7dYDVWTl1oOVhJR/WzL4Z/2k490HhCU3hU6TaRK7TRUSX5OikJeYm4qyLaK3sDbfukc2wMq
        3VSWLxNOVZfwVAEAoh43Lq0GeJwzNDAwMzFRSCwo0CuoZND3irTOFHR+8s/qUpO6dWEC77K8MEOI
        irzUcr2SihKGiOpnWw7/tJ98pPOAoPSu0GkiVWqnYUoOry5XyEvMTQUZJS6cvWdRymE7v4bPe0Wj
        GKRq8g7LAQBYQyivqgR4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w
        6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOABWMHMitBnicMzQwMDMxUUgsKNArqGRYM8P8
        bMSeiRuaK5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rwtOeZOgW7v1Z4Tb783WI1VE1+TopC
        XmJuKsioit7A237pHNsDKt1Uli8TTlWX8FQBAN5eKUSKoF5YRRk3xAoTCf7R/yChGgJqMDAwNgFv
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

      0032want 03f8c188203cfbe576e9a3855718541613793a2a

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
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxNDkBUEFDSwAAAAIAAAAHsw94nDXOSwqAMBAE0X1OkSPY7f84LrIQgoIE
        9PgiU66qYeAxdT9KVqpfnMrTri2fR2G1+4xTHxkiY2SKzJElskbUUWyZIglKWAITmuCE5/9HHOMY
        xzjGMY5xjNN36QVjeUXZ7wFjeJz7zPiMkTcnMy9VwZALTBlNVGxiK8lIzSwqnrgoEACtkgsztAt4
        nDXMsRGAIBAAwZwqLOHvFZCCDJxh7D80gMs22vl+z0FQ5kKKU1yiiia6uMXYIIQzzjjjjDPOOOOM
        c0b5ATmYMCPhAUR4nNvCuJlxQiB7ckZiXnpqysTIaAA4TAZhMnicq+ACAAD8AIPqAYB1eJz7zPic
        kTcnMy9VwZALTBlNVOxgNJi4KBAAekII1jR4nEuqTOUCAAPLAUtbFo5VY+ARt8mLQdM8LxntGmTn
        MDAwNgHdMDAwMA==
    headers:
      content-length:
      - '352'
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

      0032want 2f4a593b691143e4fe3ad282273b71600da66e56

      0009done

      0000'
    headers:
      content-length:
      - '115'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwOTABUEFDSwAAAAIAAAABuw94nDXOTQqDQBBE4f2cwiNYZX70OIH0QhhG
        0IF4fJF+Wb2Gho+qa4tBpd5xibPvn2FrwdV/W76mzCPzzLwy78ycWTIaKbZMkQQlLIEJTXBayhG9
        1/iy8b8Vz3jGM57xjGc8s28aywXfZ0jYGhG6atdXgEVAh9nv5I6IFmJ/fDAwMDYBFTAwMDA=
    headers:
      content-length:
      - '167'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
