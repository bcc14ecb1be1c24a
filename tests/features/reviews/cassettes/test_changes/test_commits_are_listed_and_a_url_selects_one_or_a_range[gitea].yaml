interactions:
- request:
    body: '{"name":"t9871503-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41891/api/v1/user/repos
  response:
    body:
      string: '{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","last_committer_date":"2027-01-04T18:44:05Z","last_author_date":"2027-01-04T18:44:05Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/app.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","last_committer_date":"2027-01-04T18:44:05Z","last_author_date":"2027-01-04T18:44:05Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","last_committer_date":"2027-01-04T18:44:05Z","last_author_date":"2027-01-04T18:44:05Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:05Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/collaborators/bob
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"1148839c5138c1cfee6b06f4d268ea33cc0873c6\",\"last_committer_date\":\"2027-01-04T18:44:06Z\",\"last_author_date\":\"2027-01-04T18:44:06Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"1148839c5138c1cfee6b06f4d268ea33cc0873c6\",\"last_committer_date\":\"2027-01-04T18:44:06Z\",\"last_author_date\":\"2027-01-04T18:44:06Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6\",\"sha\":\"1148839c5138c1cfee6b06f4d268ea33cc0873c6\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:41891/alice/t9871503-1/commit/1148839c5138c1cfee6b06f4d268ea33cc0873c6\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:44:06Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:44:06Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03\",\"sha\":\"1a3a7ec1277db51e85d5d7f1eed7826962d4de03\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"two.txt","path":"two.txt","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","last_committer_date":"2027-01-04T18:44:08Z","last_author_date":"2027-01-04T18:44:08Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","html_url":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/two.txt","git_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:41891/alice/t9871503-1/raw/branch/feature/two.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","git":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:41891/alice/t9871503-1/src/branch/feature/two.txt"}}],"commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/8b87fe242c35fe30f801ac793097dcb313bc94d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"0001-01-01T00:00:00Z"}],"message":"Second\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/5ae42b2cb88f116735b6f76dee557852e062d72d","sha":"5ae42b2cb88f116735b6f76dee557852e062d72d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=5&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/8b87fe242c35fe30f801ac793097dcb313bc94d7","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/1148839c5138c1cfee6b06f4d268ea33cc0873c6","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=7&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/8b87fe242c35fe30f801ac793097dcb313bc94d7","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/1148839c5138c1cfee6b06f4d268ea33cc0873c6","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1.diff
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
        112\n line 113\ndiff --git a/three.txt b/three.txt\nnew file mode 100644\nindex
        0000000..00750ed\n--- /dev/null\n+++ b/three.txt\n@@ -0,0 +1 @@\n+3\ndiff
        --git a/two.txt b/two.txt\nnew file mode 100644\nindex 0000000..0cfbf08\n---
        /dev/null\n+++ b/two.txt\n@@ -0,0 +1 @@\n+2\n"
    headers:
      content-length:
      - '908'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7.diff
  response:
    body:
      string: 'diff --git a/two.txt b/two.txt

        new file mode 100644

        index 0000000..0cfbf08

        --- /dev/null

        +++ b/two.txt

        @@ -0,0 +1 @@

        +2

        '
    headers:
      content-length:
      - '120'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/8b87fe242c35fe30f801ac793097dcb313bc94d7","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:08Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"2027-01-04T18:44:08Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/1148839c5138c1cfee6b06f4d268ea33cc0873c6","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '00501a3a7ec1277db51e85d5d7f1eed7826962d4de03 HEAD symref-target:refs/heads/main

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

      0032want 03012ee3e1b97116cc91eee3d8cb2b159716faea

      0032want 1148839c5138c1cfee6b06f4d268ea33cc0873c6

      0032want 1a3a7ec1277db51e85d5d7f1eed7826962d4de03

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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNWQBUEFDSwAAAAIAAAAEnw14nJ2LSwrCMBBA9zlF9oJMOomTARFdeAFv
        kEwnWOiPENHj2+INfLv34LWqaiFzcS7xSQtAUa+BlCKyEyXKiC5ECEE6s6aqc7MxRyra+U4wFEUo
        EVwSYgSmXjI6zMK+J5Ne7blUexsHUXv/pGkd1Z7Trlf96VGW6WIdMUOMnWd7gA2z1WloTf+azUPf
        db/nL+0HQyidDXicnYtNCsIwFAb3OUX2guT35RVEdOEJPEHy8gULrS0lgse34g2c3QxM3wAdM4Ir
        Tgpzs5aSj4VaogrEmDg6GHI1uarWvOHZtbWB2Q8SrWex0gAqhlqojhjZexHDyQup/OqPZdPXaRTo
        2zvP6wR9yl+94KdHWeaztmkYDLMLrA9mR+11HnvHX7O6Q5ZnVR9mHEHKnQ14nJ2LWwrCMBBF/7OK
        +RckmTSZBEQUcSGTzNQW7IMSweVbcQeev3O4t22qEBOyrdgFiX2pPmcNtjiibEl6hz4KxkxFzMqb
        zg0ceyatDomkBKcpSBDqnapQ2qcRpRO13vCrDcsG1+dYFe5vntanwom/etGfHusyncFRzjYl7CIc
        7I7Z6zS2pn+dzW3g+aHmA3waQeGVC3icnYxLCgIxEAX3OUXvBUk6fxDRhQuP0ZO0GEicYWjB4zsy
        N7B2VfCerMyAWLU2ji1P2SW0RI9ip4oxWBM81ZAju2S8orc85xWuvRWG24fG0hlO9NML73os8ziD
        iTnrlNB5OOgNtdXRRPivsbq/mjTqsL+oL4GdNx0YoKBN/vGMfJjuyMt92y72z7w3MDAwNgEFMDAw
        MA==
    headers:
      content-length:
      - '628'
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

      0032want 03012ee3e1b97116cc91eee3d8cb2b159716faea

      0032want 1148839c5138c1cfee6b06f4d268ea33cc0873c6

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '199'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxMTQ4ODM5YzUxMzhjMWNmZWU2YjA2ZjRkMjY4
        ZWEzM2NjMDg3M2M2MDAzNHNoYWxsb3cgMDMwMTJlZTNlMWI5NzExNmNjOTFlZWUzZDhjYjJiMTU5
        NzE2ZmFlYTAwMDEwMDBkcGFja2ZpbGUKMDFlYQFQQUNLAAAAAgAAAASfDXicnYtLCsIwEED3OUX2
        gkw6iZMBEV14AW+QTCdY6I8Q0ePb4g18u/fgtapqIXNxLvFJC0BRr4GUIrITJcqILkQIQTqzpqpz
        szFHKtr5TjAURSgRXBJiBKZeMjrMwr4nk17tuVR7GwdRe/+kaR3VntOuV/3pUZbpYh0xQ4ydZ3uA
        DbPVaWhN/5rNQ991v+cv7QdDKJ0NeJydi1sKwjAQRf+zivkXJJk0mQREFHEhk8zUFuyDEsHlW3EH
        nr9zuLdtqhATsq3YBYl9qT5nDbY4omxJeoc+CsZMRczKm84NHHsmrQ6JpASnKUgQ6p2qUNqnEaUT
        td7wqw3LBtfnWBXub57Wp8KJv3rRnx7rMp3BUc42JewiHOyO2es0tqZ/nc1t4Pmh5gN8GkHhogl4
        nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtXpetM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtS
        Dtv5NXzeKxrFIFWTd1gOqq4koyg1Va+kooSBoZTvDvs1x9gz7OuYA19aVjMpbd8FU1SeD1bC8/tD
        R9uflStltge/aTc54X/6qc58ALk9OYdlgAx4nJvE6DXBCwAFKwG4jYc7OhyAjeQaVV207EryYVQg
        eTAwMDYB2TAwMDA=
    headers:
      content-length:
      - '638'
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

      0032want 03012ee3e1b97116cc91eee3d8cb2b159716faea

      0032have 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032have 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAwMzAxMmVlM2UxYjk3MTE2Y2M5MWVlZTNkOGNi
        MmIxNTk3MTZmYWVhMDAwMTAwMGRwYWNrZmlsZQowMTViAVBBQ0sAAAACAAAABJ8NeJydi0sKwjAQ
        QPc5RfaCTDqJkwERXXgBb5BMJ1jojxDR49viDXy79+C1qmohc3Eu8UkLQFGvgZQishMlyoguRAhB
        OrOmqnOzMUcq2vlOMBRFKBFcEmIEpl4yOszCvieTXu25VHsbB1F7/6RpHdWe065X/elRluliHTFD
        jJ1ne4ANs9VpaE3/ms1D33W/5y/tB0Moogl4nDM0MDAzMVFILCjQK6hkyOZQuGscs3vBn96qOTtX
        petM3vPLxRCiIu/w6nKFvMTcVJA6ceHsPYtSDtv5NXzeKxrFIFWTd1gOqq4koyg1Va+kooSBoZTv
        Dvs1x9gz7OuYA19aVjMpbd8FU1SeD1bC8/tDR9uflStltge/aTc54X/6qc58ALk9OYcyeJwz5gIA
        AHIAPjJ4nDPiAgAAcAA9aGtyZ9W+REjxya4+r5r57E796jAwMDYBczAwMDA=
    headers:
      content-length:
      - '443'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/1148839c5138c1cfee6b06f4d268ea33cc0873c6","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1148839c5138c1cfee6b06f4d268ea33cc0873c6","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/1148839c5138c1cfee6b06f4d268ea33cc0873c6","sha":"1148839c5138c1cfee6b06f4d268ea33cc0873c6","created":"2027-01-04T18:44:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/1a3a7ec1277db51e85d5d7f1eed7826962d4de03","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '00501a3a7ec1277db51e85d5d7f1eed7826962d4de03 HEAD symref-target:refs/heads/main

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

      0032want 1a3a7ec1277db51e85d5d7f1eed7826962d4de03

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
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxYTNhN2VjMTI3N2RiNTFlODVkNWQ3ZjFlZWQ3
        ODI2OTYyZDRkZTAzMDAwMTAwMGRwYWNrZmlsZQowMTBlAVBBQ0sAAAACAAAAApULeJydjEsKAjEQ
        Bfc5Re8FSTp/ENGFC4/Rk7QYSJxhaMHjOzI3sHZV8J6szIBYtTaOLU/ZJbREj2KnijFYEzzVkCO7
        ZLyitzznFa69FYbbh8bSGU700wvveizzOIOJOeuU0Hk46A211dFE+K+xur+aNOqwv6gvgZ03Ha0G
        eJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC0
        55k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVAEA3l4pRLQ75mXs
        KHJ9C4xqk15GulnS/48wMDA2AdEwMDAw
    headers:
      content-length:
      - '366'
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

      0032want 1148839c5138c1cfee6b06f4d268ea33cc0873c6

      0032want 1a3a7ec1277db51e85d5d7f1eed7826962d4de03

      000ddeepen 1

      001efilter blob:limit=1048577

      0009done

      0000'
    headers:
      content-length:
      - '208'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41891/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAxYTNhN2VjMTI3N2RiNTFlODVkNWQ3ZjFlZWQ3
        ODI2OTYyZDRkZTAzMDAzNHNoYWxsb3cgMTE0ODgzOWM1MTM4YzFjZmVlNmIwNmY0ZDI2OGVhMzNj
        YzA4NzNjNjAwMDEwMDBkcGFja2ZpbGUKMDJmMAFQQUNLAAAAAgAAAAmdDXicnYtbCsIwEEX/s4r5
        FySZNJkERBRxIZPM1BbsgxLB5VtxB56/c7i3baoQE7Kt2AWJfak+Zw22OKJsSXqHPgrGTEXMypvO
        DRx7Jq0OiaQEpylIEOqdqlDapxGlE7Xe8KsNywbX51gV7m+e1qfCib960Z8e6zKdwVHONiXsIhzs
        jtnrNLamf53NbeD5oeYDfBpB4ZULeJydjEsKAjEQBfc5Re8FSTp/ENGFC4/Rk7QYSJxhaMHjOzI3
        sHZV8J6szIBYtTaOLU/ZJbREj2KnijFYEzzVkCO7ZLyitzznFa69FYbbh8bSGU700wvveizzOIOJ
        OeuU0Hk46A211dFE+K+xur+aNOqwv6gvgZ03HaoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/e
        qjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIsw94nDXO
        SwqAMBAE0X1OkSPY7f84LrIQgoIE9PgiU66qYeAxdT9KVqpfnMrTri2fR2G1+4xTHxkiY2SKzJEl
        skbUUWyZIglKWAITmuCE5/9HHOMYxzjGMY5xjNN36QVjeUXZswt4nDXMuw2AIAAA0Z4pHIHDL+MY
        JWhC2L+0kOterrj29jIRCe1HErNYxCo2sYtD5HA9Z6/lHgHHOMYxjnGMYxzjmDyQYvgASnMwk60G
        eJwzNDAwMzFRSCwo0CuoZFgzw/xsxJ6JG5orlfY525b23TZTMTGEqEjPz0vVK6koYdigzNiz+vC0
        55k6Bbu/VnhNvvzdYjVUTX5OikJeYm4qyKiK3sDbfukc2wMq3VSWLxNOVZfwVAEA3l4pROoBgR54
        nPvM+JyRNyczL1XBkAtMGU1U7GA0mLgoEAB6QgjWNHicS6pM5QIAA8sBS+IBgGt4nNvMuIVxQiBH
        TmZeqoKhocHEiGgAOqIF8aL8FN3EJZDvskEDYxPvMqgq95QwMDA2AVYwMDAw
    headers:
      content-length:
      - '900'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/tags/0123456789
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 0123456789","url":"http://127.0.0.1:41891/api/swagger"}

        '
    headers:
      content-length:
      - '101'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/branches/0123456789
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/0123456789?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: 0123456789","url":"http://127.0.0.1:41891/api/swagger"}

        '
    headers:
      content-length:
      - '104'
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1
  response:
    body:
      string: '{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Python","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z","html_url":"http://127.0.0.1:41891/alice/t9871503-1/commit/03012ee3e1b97116cc91eee3d8cb2b159716faea","commit":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/03012ee3e1b97116cc91eee3d8cb2b159716faea","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:44:09Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/trees/03012ee3e1b97116cc91eee3d8cb2b159716faea","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","created":"2027-01-04T18:44:09Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/git/commits/8b87fe242c35fe30f801ac793097dcb313bc94d7","sha":"8b87fe242c35fe30f801ac793097dcb313bc94d7","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:41891/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"03012ee3e1b97116cc91eee3d8cb2b159716faea","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41891/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41891/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:53Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:41891/alice/t9871503-1","url":"http://127.0.0.1:41891/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:41891/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:44:05Z","updated_at":"2027-01-04T18:44:08Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1a3a7ec1277db51e85d5d7f1eed7826962d4de03","due_date":null,"created_at":"2027-01-04T18:44:08Z","updated_at":"2027-01-04T18:44:08Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
