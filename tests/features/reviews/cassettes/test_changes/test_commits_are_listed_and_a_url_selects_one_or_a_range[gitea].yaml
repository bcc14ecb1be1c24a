interactions:
- request:
    body: '{"name":"t9871503-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:34819/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","last_committer_date":"2027-01-04T18:25:17Z","last_author_date":"2027-01-04T18:25:17Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/app.py","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/app.py?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","last_committer_date":"2027-01-04T18:25:17Z","last_author_date":"2027-01-04T18:25:17Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","last_committer_date":"2027-01-04T18:25:17Z","last_author_date":"2027-01-04T18:25:17Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:17Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/collaborators/bob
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"fa41578ab2da1392140fd4e17f088a33c559d6f1\",\"last_committer_date\":\"2027-01-04T18:25:18Z\",\"last_author_date\":\"2027-01-04T18:25:18Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"fa41578ab2da1392140fd4e17f088a33c559d6f1\",\"last_committer_date\":\"2027-01-04T18:25:18Z\",\"last_author_date\":\"2027-01-04T18:25:18Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1\",\"sha\":\"fa41578ab2da1392140fd4e17f088a33c559d6f1\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:34819/alice/t9871503-1/commit/fa41578ab2da1392140fd4e17f088a33c559d6f1\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:25:18Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:25:18Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded\",\"sha\":\"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents
  response:
    body:
      string: '{"files":[{"name":"two.txt","path":"two.txt","sha":"0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","last_commit_sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","last_committer_date":"2027-01-04T18:25:19Z","last_author_date":"2027-01-04T18:25:19Z","type":"file","size":2,"encoding":"base64","content":"Mgo=","target":null,"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","html_url":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/two.txt","git_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","download_url":"http://127.0.0.1:34819/alice/t9871503-1/raw/branch/feature/two.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/contents/two.txt?ref=feature","git":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/blobs/0cfbf08886fca9a91cb753ec8734c84fcbe52c9f","html":"http://127.0.0.1:34819/alice/t9871503-1/src/branch/feature/two.txt"}}],"commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/a55dc64f89c19d1232d349a56197fdedbcf8d553","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"0001-01-01T00:00:00Z"}],"message":"Second\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/5ae42b2cb88f116735b6f76dee557852e062d72d","sha":"5ae42b2cb88f116735b6f76dee557852e062d72d","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=5&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/a55dc64f89c19d1232d349a56197fdedbcf8d553","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/fa41578ab2da1392140fd4e17f088a33c559d6f1","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1/commits?page=1&limit=7&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/a55dc64f89c19d1232d349a56197fdedbcf8d553","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/fa41578ab2da1392140fd4e17f088a33c559d6f1","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1.diff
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553.diff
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/a55dc64f89c19d1232d349a56197fdedbcf8d553","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:19Z"},"message":"Second\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"2027-01-04T18:25:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/fa41578ab2da1392140fd4e17f088a33c559d6f1","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '0050f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded HEAD symref-target:refs/heads/main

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

      0032want f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded

      0032want f97360e11093aba050fa3c1c081907aa2f3cb623

      0032want fa41578ab2da1392140fd4e17f088a33c559d6f1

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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNjEBUEFDSwAAAAIAAAAEnw14nJ2LQQrCMBAA73lF7oJkk243CyJ68AP+
        IN1ssNDaEiL6fFv8gXObgWlV1bqBC0DiXotzRTtFUoqBQZRoCAEwOkTxZk1Vn80mxCx9VyILcAYf
        fA4dJ+yBqWTNg5SYEYNJr/ZYqr1Oo6i9fdK8TmpPadeL/vQoy3y2QMwuEnhnD27DbHUeW9O/ZnPX
        d93v5xcH1kNKnQ14nJ2LSwoCMRAF9zlF7wVJJ+l8QAZdeAJP0Ek6ODA/hgge3xFvYO2qHq/vIkAs
        zmRTcowN0QdL2bfgqwhRiGREe1ODqWrjXZYOjR0eA2dTGW0y6HSrTjA0HSNbW4hS9Q0Vv/pz3eE2
        jUXg/uZ5mwQu/NWr/PRc1nkADCnpGBATnPSBOuo89i5/ndVDyrpU9QFnikG5nQ14nJ2LWwrCMBBF
        /7OK/AsySZpMBqQo4kImycQW+qJEcPlW3IHn7xzubbuIDtEyZNv5EmrKjkg8JINIgKUa60KxgTAV
        tfEuS9PVdWiA0rHlkEsnEcRl72uogSkJ2lqpSFH8asO669s0ZtGPN8/bJPrCX73KT895nXttkAgi
        GhP1CQ7UUeexNfnrrO4DL09RH+FzQqKVC3icnYxNCsIwEEb3OcXsBckkaX5AxC5ceIxpMmIgsaWM
        4PFb6Q18u/fg+2RlBmOK1ujY8pRcNJbome1UTPAW/UDFp8Au4qDoI695hbHVzHD/Ul8aw4V+euND
        z3nuV8CQko4BMcBJ76i99irCf43V412lUoPjRW2ARjcXdfmnw5R8SverfCi1qXblgVBUrjAwMDYB
        YjAwMDA=
    headers:
      content-length:
      - '632'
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

      0032want f97360e11093aba050fa3c1c081907aa2f3cb623

      0032want fa41578ab2da1392140fd4e17f088a33c559d6f1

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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmYTQxNTc4YWIyZGExMzkyMTQwZmQ0ZTE3ZjA4
        OGEzM2M1NTlkNmYxMDAzNHNoYWxsb3cgZjk3MzYwZTExMDkzYWJhMDUwZmEzYzFjMDgxOTA3YWEy
        ZjNjYjYyMzAwMDEwMDBkcGFja2ZpbGUKMDFlYgFQQUNLAAAAAgAAAASfDXicnYtBCsIwEADveUXu
        gmSTbjcLInrwA/4g3Wyw0NoSIvp8W/yBc5uBaVXVuoELQOJei3NFO0VSioFBlGgIATA6RPFmTVWf
        zSbELH1XIgtwBh98Dh0n7IGpZM2DlJgRg0mv9liqvU6jqL190rxOak9p14v+9CjLfLZAzC4SeGcP
        bsNsdR5b079mc9d33e/nFwfWQ0qdDXicnYtbCsIwEEX/s4r8CzJJmkwGpCjiQibJxBb6okRw+Vbc
        gefvHO5tu4gO0TJk2/kSasqOSDwkg0iApRrrQrGBMBW18S5L09V1aIDSseWQSycRxGXva6iBKQna
        WqlIUfxqw7rr2zRm0Y83z9sk+sJfvcpPz3mde22QCCIaE/UJDtRR57E1+eus7gMvT1Ef4XNCoqIJ
        eJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQoiLv8OpyhbzE3FSQOnHh7D2L
        Ug7b+TV83isaxSBVk3dYDqquJKMoNVWvpKKEgaGU7w77NcfYM+zrmANfWlYzKW3fBVNUng9WwvP7
        Q0fbn5UrZbYHv2k3OeF/+qnOfAC5PTmHZYAMeJybxOg1wQsABSsBuKekqpuiqB3MvmYRsKhMpvSL
        k0swMDA2AYowMDAw
    headers:
      content-length:
      - '639'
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

      0032want 00750edc07d6415dcc07ae0351e9397b0222b7ba

      0032want 0cfbf08886fca9a91cb753ec8734c84fcbe52c9f

      0009done

      0000'
    headers:
      content-length:
      - '165'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwM2EBUEFDSwAAAAIAAAACMnicM+YCAAByAD4yeJwz4gIAAHAAPXjtC3Br
        P2lSBxeWX3Ysrl2EOoYwMDA2ASAwMDAw
    headers:
      content-length:
      - '81'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/fa41578ab2da1392140fd4e17f088a33c559d6f1","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/fa41578ab2da1392140fd4e17f088a33c559d6f1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:18Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/fa41578ab2da1392140fd4e17f088a33c559d6f1","sha":"fa41578ab2da1392140fd4e17f088a33c559d6f1","created":"2027-01-04T18:25:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: '0050f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded HEAD symref-target:refs/heads/main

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

      0032want f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded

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
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmMzQ3MTA5YmJjM2E2Y2Q0ZTgwZTNjNTVmNmY2
        YTliZTcyZmY5ZGVkMDAwMTAwMGRwYWNrZmlsZQowMTBmAVBBQ0sAAAACAAAAApULeJydjE0KwjAQ
        Rvc5xewFySRpfkDELlx4jGkyYiCxpYzg8VvpDXy79+D7ZGUGY4rW6NjylFw0luiZ7VRM8Bb9QMWn
        wC7ioOgjr3mFsdXMcP9SXxrDhX5640PPee5XwJCSjgExwEnvqL32KsJ/jdXjXaVSg+NFbYBGNxet
        BnicMzQwMDMxUUgsKNArqGRYM8P8bMSeiRuaK5X2OduW9t02UzExhKhIz89L1SupKGHYoMzYs/rw
        tOeZOgW7v1Z4Tb783WI1VE1+TopCXmJuKsioit7A237pHNsDKt1Uli8TTlWX8FQBAN5eKURC9kXu
        bJTfFnk0SpEbqEUL10o2MDAwNgF7MDAwMA==
    headers:
      content-length:
      - '367'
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

      0032want 6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44

      0032want 788d51db4e6708b750794624a7a6136527184924

      0032want ac9837cd58bc91b0837922be433d758edb362434

      0032want b023018cabc396e7692c70bbf5784a93d3f738ab

      0009done

      0000'
    headers:
      content-length:
      - '315'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:34819/alice/t9871503-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMTYBUEFDSwAAAAIAAAAFtAt4nDXMsRGAIBAAwZwqLOHvFZCCDJxh7D80
        gMs22vl+z0FQ5kKKU1yiiia6uMXYIIQzzjjjjDPOOOOMc0b5ATmYMCPhAUR4nNvCuJlxQiB7ckZi
        XnpqysTIaAA4TAZhsw94nDXOSwqAMBAE0X1OkSPY7f84LrIQgoIE9PgiU66qYeAxdT9KVqpfnMrT
        ri2fR2G1+4xTHxkiY2SKzJElskbUUWyZIglKWAITmuCE5/9HHOMYxzjGMY5xjNN36QVjeUXZ6gFj
        eJz7zPickTcnMy9VwZALTBlNVOxgNJi4KBAAekII1jR4nEuqTOUCAAPLAUs8xv+ntuoN/P0UI7jf
        q0FVz0WTMDAwNgEuMDAwMA==
    headers:
      content-length:
      - '301'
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/branches/0123456789
  response:
    body:
      string: '{"errors":null,"message":"not found","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/tags/0123456789
  response:
    body:
      string: '{"errors":null,"message":"tag doesn''t exist: 0123456789","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/0123456789?stat=false&verification=false&files=false
  response:
    body:
      string: '{"errors":null,"message":"commit doesn''t exist: 0123456789","url":"http://127.0.0.1:34819/api/swagger"}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z","html_url":"http://127.0.0.1:34819/alice/t9871503-1/commit/f97360e11093aba050fa3c1c081907aa2f3cb623","commit":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/f97360e11093aba050fa3c1c081907aa2f3cb623","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:20Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/trees/f97360e11093aba050fa3c1c081907aa2f3cb623","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","created":"2027-01-04T18:25:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/git/commits/a55dc64f89c19d1232d349a56197fdedbcf8d553","sha":"a55dc64f89c19d1232d349a56197fdedbcf8d553","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/commits?files=false&limit=1&page=4&sha=refs%2Fpull%2F1%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"Python","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":5,"deletions":3,"changed_files":5,"html_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1","diff_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.diff","patch_url":"http://127.0.0.1:34819/alice/t9871503-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f97360e11093aba050fa3c1c081907aa2f3cb623","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:34819/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:34819/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t9871503-1","full_name":"alice/t9871503-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1/languages","html_url":"http://127.0.0.1:34819/alice/t9871503-1","url":"http://127.0.0.1:34819/api/v1/repos/alice/t9871503-1","link":"","ssh_url":"root@localhost:alice/t9871503-1.git","clone_url":"http://127.0.0.1:34819/alice/t9871503-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:17Z","updated_at":"2027-01-04T18:25:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f347109bbc3a6cd4e80e3c55f6f6a9be72ff9ded","due_date":null,"created_at":"2027-01-04T18:25:18Z","updated_at":"2027-01-04T18:25:21Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
