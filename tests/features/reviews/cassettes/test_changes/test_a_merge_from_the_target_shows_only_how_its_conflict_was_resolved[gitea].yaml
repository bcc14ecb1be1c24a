interactions:
- request:
    body: '{"name":"t18bff10-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:00Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"b9bc32924fab699146845fa5ad49216823275296","last_committer_date":"2027-01-04T18:44:00Z","last_author_date":"2027-01-04T18:44:00Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"b9bc32924fab699146845fa5ad49216823275296","last_committer_date":"2027-01-04T18:44:00Z","last_author_date":"2027-01-04T18:44:00Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"b9bc32924fab699146845fa5ad49216823275296","last_committer_date":"2027-01-04T18:44:00Z","last_author_date":"2027-01-04T18:44:00Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/b9bc32924fab699146845fa5ad49216823275296","sha":"b9bc32924fab699146845fa5ad49216823275296","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/b9bc32924fab699146845fa5ad49216823275296","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:00Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/collaborators/bob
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"79973ab02cad17281422b4dc407be6b0604f2a13\",\"last_committer_date\":\"2027-01-04T18:44:00Z\",\"last_author_date\":\"2027-01-04T18:44:00Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"79973ab02cad17281422b4dc407be6b0604f2a13\",\"last_committer_date\":\"2027-01-04T18:44:00Z\",\"last_author_date\":\"2027-01-04T18:44:00Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13\",\"sha\":\"79973ab02cad17281422b4dc407be6b0604f2a13\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:41891/alice/t18bff10-1/commit/79973ab02cad17281422b4dc407be6b0604f2a13\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:44:00Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:44:00Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/b9bc32924fab699146845fa5ad49216823275296\",\"sha\":\"b9bc32924fab699146845fa5ad49216823275296\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b9bc32924fab699146845fa5ad49216823275296","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:01Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b9bc32924fab699146845fa5ad49216823275296","due_date":null,"created_at":"2027-01-04T18:44:01Z","updated_at":"2027-01-04T18:44:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"03f8c188203cfbe576e9a3855718541613793a2a","last_commit_sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","last_committer_date":"2027-01-04T18:44:02Z","last_author_date":"2027-01-04T18:44:02Z","type":"file","size":230,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQp0aGVpcnMKbGluZSAyMQpsaW5lIDIyCmxpbmUgMjMKbGluZSAyNApsaW5lIDI1CmxpbmUgMjYKbGluZSAyNwpsaW5lIDI4CmxpbmUgMjkKbGluZSAzMAo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/app.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","download_url":"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/app.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/03f8c188203cfbe576e9a3855718541613793a2a","html":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/app.py"}},{"name":"new.txt","path":"new.txt","sha":"587be6b4c3f93f93c489c0111bba5596147a26cb","last_commit_sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","last_committer_date":"2027-01-04T18:44:02Z","last_author_date":"2027-01-04T18:44:02Z","type":"file","size":2,"encoding":"base64","content":"eAo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/new.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","download_url":"http://127.0.0.1:41891/alice/t18bff10-1/raw/branch/main/new.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/contents/new.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/blobs/587be6b4c3f93f93c489c0111bba5596147a26cb","html":"http://127.0.0.1:41891/alice/t18bff10-1/src/branch/main/new.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/2f2559c2e46aa82aba5e73c6738600c1147fff4f","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/2f2559c2e46aa82aba5e73c6738600c1147fff4f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/b9bc32924fab699146845fa5ad49216823275296","sha":"b9bc32924fab699146845fa5ad49216823275296","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/24d5b9588a9893c79759b3ea2ef01c7009d72c00","sha":"24d5b9588a9893c79759b3ea2ef01c7009d72c00","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","created":"2027-01-04T18:44:00Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/79973ab02cad17281422b4dc407be6b0604f2a13","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:00Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/79973ab02cad17281422b4dc407be6b0604f2a13","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","created":"2027-01-04T18:44:00Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/b9bc32924fab699146845fa5ad49216823275296","sha":"b9bc32924fab699146845fa5ad49216823275296","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/4b56658b0cadfc1b058601717e9a324f3f791204","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/2f2559c2e46aa82aba5e73c6738600c1147fff4f","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b9bc32924fab699146845fa5ad49216823275296","due_date":null,"created_at":"2027-01-04T18:44:01Z","updated_at":"2027-01-04T18:44:02Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?sha=2f2559c2e46aa82aba5e73c6738600c1147fff4f&stat=false&verification=false&files=false&page=1&limit=1&not=4b56658b0cadfc1b058601717e9a324f3f791204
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/4b56658b0cadfc1b058601717e9a324f3f791204","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/2f2559c2e46aa82aba5e73c6738600c1147fff4f","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":4,"html_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:03Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b9bc32924fab699146845fa5ad49216823275296","due_date":null,"created_at":"2027-01-04T18:44:01Z","updated_at":"2027-01-04T18:44:04Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?sha=2f2559c2e46aa82aba5e73c6738600c1147fff4f&stat=false&verification=false&files=false&page=1&limit=1&not=4b56658b0cadfc1b058601717e9a324f3f791204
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z","html_url":"http://127.0.0.1:41891/alice/t18bff10-1/commit/4b56658b0cadfc1b058601717e9a324f3f791204","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/4b56658b0cadfc1b058601717e9a324f3f791204","author":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"committer":{"name":"Alice","email":"alice@example.com","date":"2027-01-04T18:44:02Z"},"message":"Merge\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/trees/4b56658b0cadfc1b058601717e9a324f3f791204","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","created":"2027-01-04T18:44:02Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/79973ab02cad17281422b4dc407be6b0604f2a13","sha":"79973ab02cad17281422b4dc407be6b0604f2a13","created":"0001-01-01T00:00:00Z"},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/git/commits/2f2559c2e46aa82aba5e73c6738600c1147fff4f","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":4,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t18bff10-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"4b56658b0cadfc1b058601717e9a324f3f791204","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t18bff10-1","full_name":"alice/t18bff10-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1/languages","html_url":"http://127.0.0.1:41891/alice/t18bff10-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t18bff10-1","link":"","ssh_url":"root@localhost:alice/t18bff10-1.git","clone_url":"http://127.0.0.1:41891/alice/t18bff10-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:00Z","updated_at":"2027-01-04T18:44:04Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"2f2559c2e46aa82aba5e73c6738600c1147fff4f","due_date":null,"created_at":"2027-01-04T18:44:01Z","updated_at":"2027-01-04T18:44:04Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: '00502f2559c2e46aa82aba5e73c6738600c1147fff4f HEAD symref-target:refs/heads/main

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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/info/refs?service=git-upload-pack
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

      0032want 2f2559c2e46aa82aba5e73c6738600c1147fff4f

      0032want 4b56658b0cadfc1b058601717e9a324f3f791204

      0032want 79973ab02cad17281422b4dc407be6b0604f2a13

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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyMzYBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/Auy2bx2QUQRD7JJ
        t7ZgH5QIHt+KN3D+ZmDapmoxdLFwJBIm9jVzjly8CmoPrmYA7jJWALPKpnOzhUv1yBh6KYnZhUQh
        9hKlC4wuEXrMETkZebVh2ez1OVa197dM61PtSb560Z8e6zKdrcvMQIQB7QF2zF6nsTX9aza3QeaH
        mg/DXkCZnA94nJWNUWoDMQxE/30K/weKJcuSF0JpD9BDyFopDWSbsLjQ43f70QNkfgbmzTBzd8+t
        Mle0poEMgDRWhuErh4hSM+qEGEKSHrr718yyLFJ1FDRdQbDDwQetRkWG8yhcKFCh/vcxsLXF0IlV
        O+rQ5lKNpXYuxQBIIoIi6ff8vO/5/XY1z2f9szf/0e1x8xe7b68ZjuvSOxLmUzmUjnS7zulPjdKH
        7xdPv3TDSGjrBIFAeJy7y3iXUbekKDVVwczCKNEg2cjENMUsLSnZ2NIy1dQgydDc3NLAPCXN0MjY
        LMXIzNI8KWWibjKjwcSJNgIGCtoGQMDF5ZyRmJeeygUAQEwUtZULeJydjMsKwjAQRff5itkLMnk0
        DxCxCxd+xjQZMZDYUkbw81vpH3h258C9sjKDMQVRO7Y8JReNJXpmOxUTvNV+oOJTYBf1oOgjr3mF
        sdXMcP9SXxrDhX5640PPee5X0CEljNE4hBPuqL32KsJ/jdXjXaVSg+NFbX98NxO9dCSzgFeN216k
        /FEd7SyYGyS/MDAwNgGWMDAwMA==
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

      0032want 2f2559c2e46aa82aba5e73c6738600c1147fff4f

      0032want 4b56658b0cadfc1b058601717e9a324f3f791204

      0032want 79973ab02cad17281422b4dc407be6b0604f2a13

      0032want b9bc32924fab699146845fa5ad49216823275296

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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiOWJjMzI5MjRmYWI2OTkxNDY4NDVmYTVhZDQ5
        MjE2ODIzMjc1Mjk2MDAzNHNoYWxsb3cgNzk5NzNhYjAyY2FkMTcyODE0MjJiNGRjNDA3YmU2YjA2
        MDRmMmExMzAwMzRzaGFsbG93IDRiNTY2NThiMGNhZGZjMWIwNTg2MDE3MTdlOWEzMjRmM2Y3OTEy
        MDQwMDM0c2hhbGxvdyAyZjI1NTljMmU0NmFhODJhYmE1ZTczYzY3Mzg2MDBjMTE0N2ZmZjRmMDAw
        MTAwMGRwYWNrZmlsZQowM2VlAVBBQ0sAAAACAAAACJ0NeJydi1sKwjAQAP9zivwLstm8dkFEEQ+y
        Sbe2YB+UCB7fijdw/mZg2qZqMXSxcCQSJvY1c45cvApqD65mAO4yVgCzyqZzs4VL9cgYeimJ2YVE
        IfYSpQuMLhF6zBE5GXm1Ydns9TlWtfe3TOtT7Um+etGfHusyna3LzECEAe0Bdsxep7E1/Ws2t0Hm
        h5oPw15AmZwPeJyVjVFqAzEMRP99Cv8HiiXLkhdCaQ/QQ8haKQ1km7C40ON3+9EDZH4G5s0wc3fP
        rTJXtKaBDIA0VobhK4eIUjPqhBhCkh66+9fMsixSdRQ0XUGww8EHrUZFhvMoXChQof73MbC1xdCJ
        VTvq0OZSjaV2LsUASCKCIun3/Lzv+f12Nc9n/bM3/9HtcfMXu2+vGY7r0jsS5lM5lI50u87pT43S
        h+8XT790w0ho6wSBQHicu8t4l1G3pCg1VcHMwijRINnIxDTFLC0p2djSMtXUIMnQ3NzSwDwlzdDI
        2CzFyMzSPCllom4yo8HEiTYCBgraBkDAxeWckZiXnsoFAEBMFLWVC3icnYzLCsIwEEX3+YrZCzJ5
        NA8QsQsXfsY0GTGQ2FJG8PNb6R94dufAvbIygzEFUTu2PCUXjSV6ZjsVE7zVfqDiU2AX9aDoI695
        hbHVzHD/Ul8aw4V+euNDz3nuV9AhJYzROIQT7qi99irCf43V412lUoPjRW1/fDcToAl4nDM0MDAz
        MVFILCjQK6hkYP5xsEPB5vfTspeLW8MlQsSEK620DCEq0vPzUvVKKkoYNigz9qw+PO15pk7B7q8V
        XpMvf7dYDVWTl1oOVhJR/WzL4Z/2k490HhCU3hU6TaRK7TRUSX5OikJeYm4qyLaK3sDbfukc2wMq
        3VSWLxNOVZfwVAEAoh43Lq0GeJwzNDAwMzFRSCwo0CuoZND3irTOFHR+8s/qUpO6dWEC77K8MEOI
        irzUcr2SihKGiOpnWw7/tJ98pPOAoPSu0GkiVWqnYUoOry5XyEvMTQUZJS6cvWdRymE7v4bPe0Wj
        GKRq8g7LAQBYQyivqgR4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w
        6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOABWMHMitBnicMzQwMDMxUUgsKNArqGRYM8P8
        bMSeiRuaK5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rwtOeZOgW7v1Z4Tb783WI1VE1+TopC
        XmJuKsioit7A237pHNsDKt1Uli8TTlWX8FQBAN5eKUT3Oy0WsNKJz5CmUl9UgMzlhNcMMDAwNgF3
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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/git-upload-pack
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

      0032want 4b56658b0cadfc1b058601717e9a324f3f791204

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
    uri: http://127.0.0.1:41891/alice/t18bff10-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA0YjU2NjU4YjBjYWRmYzFiMDU4NjAxNzE3ZTlh
        MzI0ZjNmNzkxMjA0MDAwMTAwMGRwYWNrZmlsZQowMWFiAVBBQ0sAAAACAAAAA5wPeJyVjVFqAzEM
        RP99Cv8HiiXLkhdCaQ/QQ8haKQ1km7C40ON3+9EDZH4G5s0wc3fPrTJXtKaBDIA0VobhK4eIUjPq
        hBhCkh66+9fMsixSdRQ0XUGww8EHrUZFhvMoXChQof73MbC1xdCJVTvq0OZSjaV2LsUASCKCIun3
        /Lzv+f12Nc9n/bM3/9HtcfMXu2+vGY7r0jsS5lM5lI50u87pT43Sh+8XT790w0horQZ4nDM0MDAz
        MVFILCjQK6hk0PeKtM4UdH7yz+pSk7p1YQLvsrwwQ4iKvNRyvZKKEoaI6mdbDv+0n3yk84Cg9K7Q
        aSJVaqdhSg6vLlfIS8xNBRklLpy9Z1HKYTu/hs97RaMYpGryDssBAFhDKK+7D3icNc5NCoNAEETh
        /ZzCI1hlfvQ4gfRCGEbQgXh8kX5ZvYaGj6pri0Gl3nGJs++fYWvB1X9bvqbMI/PMvDLvzJxZMhop
        tkyRBCUsgQlNcFrKEb3X+LLxvxXPeMYznvGMZzyzbxrLBd9nSNi/Vy9HMyAdkHKPkR0/4THDEtzK
        MDAwNgFFMDAwMA==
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
