interactions:
- request:
    body: '{"name":"tb5e4bf1-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:39279/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:29Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"75e67051675323365b8d98bc2fc02502f8181b15","last_committer_date":"2027-01-04T21:21:29Z","last_author_date":"2027-01-04T21:21:29Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/app.py","git_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/app.py?ref=main","git":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"75e67051675323365b8d98bc2fc02502f8181b15","last_committer_date":"2027-01-04T21:21:29Z","last_author_date":"2027-01-04T21:21:29Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"75e67051675323365b8d98bc2fc02502f8181b15","last_committer_date":"2027-01-04T21:21:29Z","last_author_date":"2027-01-04T21:21:29Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15","sha":"75e67051675323365b8d98bc2fc02502f8181b15","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/75e67051675323365b8d98bc2fc02502f8181b15","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/collaborators/bob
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"3aea2a5a94bfa737ab2e334437a73503701ad064\",\"last_committer_date\":\"2027-01-04T21:21:29Z\",\"last_author_date\":\"2027-01-04T21:21:29Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"3aea2a5a94bfa737ab2e334437a73503701ad064\",\"last_committer_date\":\"2027-01-04T21:21:29Z\",\"last_author_date\":\"2027-01-04T21:21:29Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064\",\"sha\":\"3aea2a5a94bfa737ab2e334437a73503701ad064\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/3aea2a5a94bfa737ab2e334437a73503701ad064\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:21:29Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T21:21:29Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15\",\"sha\":\"75e67051675323365b8d98bc2fc02502f8181b15\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","diff_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.diff","patch_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75e67051675323365b8d98bc2fc02502f8181b15","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"75e67051675323365b8d98bc2fc02502f8181b15","due_date":null,"created_at":"2027-01-04T21:21:30Z","updated_at":"2027-01-04T21:21:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1.diff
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/3aea2a5a94bfa737ab2e334437a73503701ad064","commit":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15","sha":"75e67051675323365b8d98bc2fc02502f8181b15","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","diff_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.diff","patch_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75e67051675323365b8d98bc2fc02502f8181b15","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"75e67051675323365b8d98bc2fc02502f8181b15","due_date":null,"created_at":"2027-01-04T21:21:30Z","updated_at":"2027-01-04T21:21:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1.diff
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/3aea2a5a94bfa737ab2e334437a73503701ad064","commit":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15","sha":"75e67051675323365b8d98bc2fc02502f8181b15","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","diff_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.diff","patch_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75e67051675323365b8d98bc2fc02502f8181b15","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"75e67051675323365b8d98bc2fc02502f8181b15","due_date":null,"created_at":"2027-01-04T21:21:30Z","updated_at":"2027-01-04T21:21:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1.diff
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/3aea2a5a94bfa737ab2e334437a73503701ad064","commit":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15","sha":"75e67051675323365b8d98bc2fc02502f8181b15","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","diff_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.diff","patch_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75e67051675323365b8d98bc2fc02502f8181b15","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"75e67051675323365b8d98bc2fc02502f8181b15","due_date":null,"created_at":"2027-01-04T21:21:30Z","updated_at":"2027-01-04T21:21:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:39279/api/v1/version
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
    body: '{"comments":[{"body":"Remove this.\n\nSuggested change:\n```\n```","new_position":3,"path":"app.py"},{"body":"Why?","new_position":4,"path":"app.py"}],"commit_id":"3aea2a5a94bfa737ab2e334437a73503701ad064","event":"COMMENT"}'
    headers:
      content-length:
      - '224'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"3aea2a5a94bfa737ab2e334437a73503701ad064","stale":false,"official":false,"dismissed":false,"comments_count":2,"submitted_at":"2027-01-04T21:21:32Z","updated_at":"2027-01-04T21:21:32Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1"}

        '
    headers:
      content-length:
      - '940'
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"team":null,"state":"COMMENT","body":"","commit_id":"3aea2a5a94bfa737ab2e334437a73503701ad064","stale":false,"official":false,"dismissed":false,"comments_count":2,"submitted_at":"2027-01-04T21:21:32Z","updated_at":"2027-01-04T21:21:32Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1#issuecomment-4","pull_request_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1"}]

        '
    headers:
      content-length:
      - '942'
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/issues/1/comments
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1/reviews/1/comments
  response:
    body:
      string: '[{"id":2,"body":"Remove this.\n\nSuggested change:\n```\n```","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:21:32Z","updated_at":"2027-01-04T21:21:32Z","path":"app.py","commit_id":"3aea2a5a94bfa737ab2e334437a73503701ad064","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one","position":3,"original_position":0,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1#issuecomment-2","pull_request_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1"},{"id":3,"body":"Why?","user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"resolver":null,"pull_request_review_id":1,"created_at":"2027-01-04T21:21:32Z","updated_at":"2027-01-04T21:21:32Z","path":"app.py","commit_id":"3aea2a5a94bfa737ab2e334437a73503701ad064","original_commit_id":"","diff_hunk":"@@
        -1,5 +1,7 @@\n line 1\n line 2\n+extra one\n+extra two","position":4,"original_position":0,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1#issuecomment-3","pull_request_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1"}]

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/commit/3aea2a5a94bfa737ab2e334437a73503701ad064","commit":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/3aea2a5a94bfa737ab2e334437a73503701ad064","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:21:29Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/trees/3aea2a5a94bfa737ab2e334437a73503701ad064","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","created":"2027-01-04T21:21:29Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/git/commits/75e67051675323365b8d98bc2fc02502f8181b15","sha":"75e67051675323365b8d98bc2fc02502f8181b15","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1","diff_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.diff","patch_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"75e67051675323365b8d98bc2fc02502f8181b15","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"3aea2a5a94bfa737ab2e334437a73503701ad064","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:39279/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:39279/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:21:27Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5e4bf1-1","full_name":"alice/tb5e4bf1-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/languages","html_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1","url":"http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1","link":"","ssh_url":"root@localhost:alice/tb5e4bf1-1.git","clone_url":"http://127.0.0.1:39279/alice/tb5e4bf1-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:21:29Z","updated_at":"2027-01-04T21:21:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"75e67051675323365b8d98bc2fc02502f8181b15","due_date":null,"created_at":"2027-01-04T21:21:30Z","updated_at":"2027-01-04T21:21:32Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:39279/api/v1/repos/alice/tb5e4bf1-1/raw/app.py?ref=3aea2a5a94bfa737ab2e334437a73503701ad064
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
version: 1
