interactions:
- request:
    body: '{"name":"t08470fa-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46605/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","last_committer_date":"2027-01-04T18:55:23Z","last_author_date":"2027-01-04T18:55:23Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/app.py","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","last_committer_date":"2027-01-04T18:55:23Z","last_author_date":"2027-01-04T18:55:23Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","last_committer_date":"2027-01-04T18:55:23Z","last_author_date":"2027-01-04T18:55:23Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/c849bc6cf270a1c159cf215c54e00d65738fada2","sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/c849bc6cf270a1c159cf215c54e00d65738fada2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:23Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:23Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/collaborators/bob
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"1e98deb504323dcaa55ad0a0bf5679c710e77909\",\"last_committer_date\":\"2027-01-04T18:55:24Z\",\"last_author_date\":\"2027-01-04T18:55:24Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"1e98deb504323dcaa55ad0a0bf5679c710e77909\",\"last_committer_date\":\"2027-01-04T18:55:24Z\",\"last_author_date\":\"2027-01-04T18:55:24Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/1e98deb504323dcaa55ad0a0bf5679c710e77909\",\"sha\":\"1e98deb504323dcaa55ad0a0bf5679c710e77909\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:46605/alice/t08470fa-1/commit/1e98deb504323dcaa55ad0a0bf5679c710e77909\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:55:24Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:55:24Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/c849bc6cf270a1c159cf215c54e00d65738fada2\",\"sha\":\"c849bc6cf270a1c159cf215c54e00d65738fada2\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/1","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/1.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:24Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"c849bc6cf270a1c159cf215c54e00d65738fada2","due_date":null,"created_at":"2027-01-04T18:55:24Z","updated_at":"2027-01-04T18:55:25Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents
  response:
    body:
      string: '{"files":[{"name":"child.txt","path":"child.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","last_committer_date":"2027-01-04T18:55:25Z","last_author_date":"2027-01-04T18:55:25Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/child.txt?ref=child","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/child/child.txt","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46605/alice/t08470fa-1/raw/branch/child/child.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/contents/child.txt?ref=child","git":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46605/alice/t08470fa-1/src/branch/child/child.txt"}}],"commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/ce745d404e9db5f0763339f05b02dc90a02a8cef","sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/ce745d404e9db5f0763339f05b02dc90a02a8cef","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:25Z"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/1e98deb504323dcaa55ad0a0bf5679c710e77909","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","created":"0001-01-01T00:00:00Z"}],"message":"Child\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/65c46af3448da78ca0e1f8c4f024899ba1cb002b","sha":"65c46af3448da78ca0e1f8c4f024899ba1cb002b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1e98deb504323dcaa55ad0a0bf5679c710e77909","due_date":null,"created_at":"2027-01-04T18:55:25Z","updated_at":"2027-01-04T18:55:25Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1e98deb504323dcaa55ad0a0bf5679c710e77909","due_date":null,"created_at":"2027-01-04T18:55:25Z","updated_at":"2027-01-04T18:55:25Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"ce745d404e9db5f0763339f05b02dc90a02a8cef","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/reviews
  response:
    body:
      string: '{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"ce745d404e9db5f0763339f05b02dc90a02a8cef","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:55:26Z","updated_at":"2027-01-04T18:55:26Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2#issuecomment-13","pull_request_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2"}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=3&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/ce745d404e9db5f0763339f05b02dc90a02a8cef","sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","created":"2027-01-04T18:55:25Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/ce745d404e9db5f0763339f05b02dc90a02a8cef","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/ce745d404e9db5f0763339f05b02dc90a02a8cef","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:25Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:25Z"},"message":"Child\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/ce745d404e9db5f0763339f05b02dc90a02a8cef","sha":"ce745d404e9db5f0763339f05b02dc90a02a8cef","created":"2027-01-04T18:55:25Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/1e98deb504323dcaa55ad0a0bf5679c710e77909","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/1e98deb504323dcaa55ad0a0bf5679c710e77909","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","created":"2027-01-04T18:55:24Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/1e98deb504323dcaa55ad0a0bf5679c710e77909","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/1e98deb504323dcaa55ad0a0bf5679c710e77909","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:24Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/1e98deb504323dcaa55ad0a0bf5679c710e77909","sha":"1e98deb504323dcaa55ad0a0bf5679c710e77909","created":"2027-01-04T18:55:24Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/c849bc6cf270a1c159cf215c54e00d65738fada2","sha":"c849bc6cf270a1c159cf215c54e00d65738fada2","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/commits?page=2&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:46605/api/v1/user
  response:
    body:
      string: '{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":3,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"ce745d404e9db5f0763339f05b02dc90a02a8cef","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:55:26Z","updated_at":"2027-01-04T18:55:26Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2#issuecomment-13","pull_request_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2"}]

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/552a311d6eddca4e092905a4dc027827bd07c6db","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/66742570e171a3e92bceecc877e7ba30c82329cc","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1e98deb504323dcaa55ad0a0bf5679c710e77909","due_date":null,"created_at":"2027-01-04T18:55:25Z","updated_at":"2027-01-04T18:55:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?sha=66742570e171a3e92bceecc877e7ba30c82329cc&stat=false&verification=false&files=false&page=1&limit=1&not=552a311d6eddca4e092905a4dc027827bd07c6db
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/552a311d6eddca4e092905a4dc027827bd07c6db","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/66742570e171a3e92bceecc877e7ba30c82329cc","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1e98deb504323dcaa55ad0a0bf5679c710e77909","due_date":null,"created_at":"2027-01-04T18:55:25Z","updated_at":"2027-01-04T18:55:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?sha=66742570e171a3e92bceecc877e7ba30c82329cc&stat=false&verification=false&files=false&page=1&limit=1&not=552a311d6eddca4e092905a4dc027827bd07c6db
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z","html_url":"http://127.0.0.1:46605/alice/t08470fa-1/commit/552a311d6eddca4e092905a4dc027827bd07c6db","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/552a311d6eddca4e092905a4dc027827bd07c6db","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:26Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/trees/552a311d6eddca4e092905a4dc027827bd07c6db","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","created":"2027-01-04T18:55:26Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/git/commits/66742570e171a3e92bceecc877e7ba30c82329cc","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/pulls/2
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/t08470fa-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"66742570e171a3e92bceecc877e7ba30c82329cc","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"552a311d6eddca4e092905a4dc027827bd07c6db","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t08470fa-1","full_name":"alice/t08470fa-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1/languages","html_url":"http://127.0.0.1:46605/alice/t08470fa-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/t08470fa-1","link":"","ssh_url":"root@localhost:alice/t08470fa-1.git","clone_url":"http://127.0.0.1:46605/alice/t08470fa-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:23Z","updated_at":"2027-01-04T18:55:28Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"66742570e171a3e92bceecc877e7ba30c82329cc","due_date":null,"created_at":"2027-01-04T18:55:25Z","updated_at":"2027-01-04T18:55:28Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: '0050c849bc6cf270a1c159cf215c54e00d65738fada2 HEAD symref-target:refs/heads/main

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

      0032want 552a311d6eddca4e092905a4dc027827bd07c6db

      0032want 66742570e171a3e92bceecc877e7ba30c82329cc

      0032want ce745d404e9db5f0763339f05b02dc90a02a8cef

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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjQBUEFDSwAAAAIAAAAFnw14nJ2MSwoCMRAF9zlF9oLkM0mnQUQXXsAb
        dDotDsyPENHjm8Eb+Hb1oKpVEW0ClKFw5Id3ODAKZYsxWksJvUtFQiKXS1AbVVmajhEGF8CIBUte
        0GUWYU4AApm84eR6iFnRqz3Xqq/TyKJvH5q3SfSJdrzID4+8zmdtAdGkhC7qg+lT/Z3H1uQvWd3l
        XXd7+QIlwkOKnQ14nJ2LWwrCMBBF/7OK/AsySfMakKKIC5lMJrbQFyWCy7fiDjxf91w4bRfRIVkC
        ts6XUDN3iOIhmxgRYqnGdqHYgDEXtdEuS9OcHGYOXG0EMmw8HtN49k4ASvCxS5UKWUWvNqy7vk0j
        i368ad4m0Rf66lV+euZ17rWJiJASWqdPcKCOdx5bk79idR9oeYr6AHLBQdjqBIAVeJy7y3iHUbek
        KDVVISkx2SglzTTV3MjIKC3VPNXEwDzZOMk8Lc3AzNDIMNHSItXIIsXA0mKibjKj2cSJNvxmCtoG
        QMDF5ZyRmJeeCgBQchU/nA14nJ2LQQrCMBAA73lF7oJs0qTZBSmK+JDNZkMLrS0lgs+34g+c2wxM
        21VtHyX0XLsQsHBCYVBXUUIFH5Aos5MM4LPZeNdns04Ji+YIofNdEeYYuQBDrrFPJMmBpkRAhl9t
        XHd7mydR+3jzss1qL/zVq/70LOsyWJeIAJF8tCc4MEddptb0r9ncx2ku5gN960HJlQt4nJ2MTQrC
        MBBG9znF7AVJZtL8gIhduPAY02TEQGJLieDxW+kNfLv34Pv6KgKIWWtjhWSKNiAxPxNNGb0j4wbO
        LnqxwQyKP/01rzDWkgTuX25LFbjwT29y6DnN7QrGx6hDiEhw0jtqr630Ln+N1eNdeuEKx4vaAIL8
        NyMXNmvi0ewIQPeUDtPA6NYD5635MDAwNgHDMDAwMA==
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

      0032want 1e98deb504323dcaa55ad0a0bf5679c710e77909

      0032want 552a311d6eddca4e092905a4dc027827bd07c6db

      0032want 66742570e171a3e92bceecc877e7ba30c82329cc

      0032want c849bc6cf270a1c159cf215c54e00d65738fada2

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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjODQ5YmM2Y2YyNzBhMWMxNTljZjIxNWM1NGUw
        MGQ2NTczOGZhZGEyMDAzNHNoYWxsb3cgNjY3NDI1NzBlMTcxYTNlOTJiY2VlY2M4NzdlN2JhMzBj
        ODIzMjljYzAwMzRzaGFsbG93IDU1MmEzMTFkNmVkZGNhNGUwOTI5MDVhNGRjMDI3ODI3YmQwN2M2
        ZGIwMDM0c2hhbGxvdyAxZTk4ZGViNTA0MzIzZGNhYTU1YWQwYTBiZjU2NzljNzEwZTc3OTA5MDAw
        MTAwMGRwYWNrZmlsZQowMzgwAVBBQ0sAAAACAAAACJ8NeJydjEsKAjEQBfc5RfaC5DNJp0FEF17A
        G3Q6LQ7MjxDR45vBG/h29aCqVRFtApShcOSHdzgwCmWLMVpLCb1LRUIil0tQG1VZmo4RBhfAiAVL
        XtBlFmFOAAKZvOHkeohZ0as916qv08iibx+at0n0iXa8yA+PvM5nbQHRpIQu6oPpU/2dx9bkL1nd
        5V13e/kCJcJDip0NeJydi1sKwjAQRf+zivwLMknzGpCiiAuZTCa20Bclgsu34g48X/dcOG0X0SFZ
        ArbOl1Azd4jiIZsYEWKpxnah2IAxF7XRLkvTnBxmDlxtBDJsPB7TePZOAErwsUuVCllFrzasu75N
        I4t+vGneJtEX+upVfnrmde61iYiQElqnT3CgjnceW5O/YnUfaHmK+gBywUHY6gSAFXicu8t4h1G3
        pCg1VSEpMdkoJc001dzIyCgt1TzVxMA82TjJPC3NwMzQyDDR0iLVyCLFwNJiom4yo9nEiTb8Zgra
        BkDAxeWckZiXngoAUHIVP5ULeJydjE0KwjAQRvc5xewFSWbS/ICIXbjwGNNkxEBiS4ng8VvpDXy7
        9+D7+ioCiFlrY4VkijYgMT8TTRm9I+MGzi56scEMij/9Na8w1pIE7l9uSxW48E9vcug5ze0Kxseo
        Q4hIcNI7aq+t9C5/jdXjXXrhCseL2gCC/Dcjogl4nDM0MDAzMVFILCjQK6hkWNKw3CnOcXWzc21e
        sImUtPi2GR/UDCEqkjMyc1L0SipKGL5Lvr9icFX7/ImwLOdNr1PDOi53FEIVpefnpYLVbFBm7Fl9
        eNrzTJ2C3V8rvCZf/m6xGqomPydFIS8xNxVkX0Vv4G2/dI7tAZVuKsuXCaeqS3iqAADtxDhIaIAN
        eJybxJg7QXOinwsADTQC3aoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQ
        oiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIrQZ4nDM0MDAzMVFILCjQK6hk
        WDPD/GzEnokbmiuV9jnblvbdNlMxMYSoSM/PS9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRN
        fk6KQl5ibirIqIrewNt+6RzbAyrdVJYvE05Vl/BUAQDeXilE0zIK6ECjAhWLDdeAN7+tlD6SgDAw
        MDYBTjAwMDA=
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

      0032want ce745d404e9db5f0763339f05b02dc90a02a8cef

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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBjZTc0NWQ0MDRlOWRiNWYwNzYzMzM5ZjA1YjAy
        ZGM5MGEwMmE4Y2VmMDAwMTAwMGRwYWNrZmlsZQowMTI4AVBBQ0sAAAACAAAAApwNeJydi0EKwjAQ
        AO95Re6CbNKk2QUpiviQzWZDC60tJYLPt+IPnNsMTNtVbR8l9Fy7ELBwQmFQV1FCBR+QKLOTDOCz
        2XjXZ7NOCYvmCKHzXRHmGLkAQ66xTyTJgaZEQIZfbVx3e5snUft487LNai/81av+9CzrMliXiACR
        fLQnODBHXabW9K/Z3MdpLuYDfetBya8GeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6Xr
        TN7zy8UQoiI5IzMnRa+kooQhTG31h+96EdcXBpt1L63dcqz4wMNCqKK8w6vLFfISc1NBhokLZ+9Z
        lHLYzq/h817RKAapmrzDcgCf6SzqZm+XvCcWxk0/J9DSNPNvtNsvtDAwMDYB6zAwMDA=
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

      0032want 17136bbca264c33e4e80f3bd155a001a7c6ec31e

      0032want 5626abf0f72e58d7a153368ba57db4c673c0e171

      0032want 788d51db4e6708b750794624a7a6136527184924

      0032want b023018cabc396e7692c70bbf5784a93d3f738ab

      0009done

      0000'
    headers:
      content-length:
      - '265'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwOWUBUEFDSwAAAAIAAAAEtAt4nDXMsRGAIBAAwZwqLOHvFZCCDJxh7D80
        gMs22vl+z0FQ5kKKU1yiiia6uMXYIIQzzjjjjDPOOOOMc0b5ATmYMCPhAUR4nNvCuJlxQiB7ckZi
        XnpqysTIaAA4TAZhNHicy89L5QIAA94BTTR4nEuqTOUCAAPLAUsgEM5ilETIxuU+Eu653r506Wz3
        MDAwNgHHMDAwMA==
    headers:
      content-length:
      - '181'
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

      0032want 552a311d6eddca4e092905a4dc027827bd07c6db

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
    uri: http://127.0.0.1:46605/alice/t08470fa-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1NTJhMzExZDZlZGRjYTRlMDkyOTA1YTRkYzAy
        NzgyN2JkMDdjNmRiMDAwMTAwMGRwYWNrZmlsZQowMTU0AVBBQ0sAAAACAAAAA58NeJydjEsKAjEQ
        Bfc5RfaC5DNJp0FEF17AG3Q6LQ7MjxDR45vBG/h29aCqVRFtApShcOSHdzgwCmWLMVpLCb1LRUIi
        l0tQG1VZmo4RBhfAiAVLXtBlFmFOAAKZvOHkeohZ0as916qv08iibx+at0n0iXa8yA+PvM5nbQHR
        pIQu6oPpU/2dx9bkL1nd5V13e/kCJcJDiqIJeJwzNDAwMzFRSCwo0CuoZFjSsNwpznF1s3NtXrCJ
        lLT4thkf1AwhKpIzMnNS9EoqShi+S76/YnBV+/yJsCznTa9TwzoudxRCFaXn56WC1WxQZuxZfXja
        80ydgt1fK7wmX/5usRqqJj8nRSEvMTcVZF9Fb+Btv3SO7QGVbirLlwmnqkt4qgAA7cQ4SDR4nCsp
        z+cCAAQhAWVtbiVYW7q9xDE+XkXyJoV/AzVwMDAwNgFSMDAwMA==
    headers:
      content-length:
      - '436'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
