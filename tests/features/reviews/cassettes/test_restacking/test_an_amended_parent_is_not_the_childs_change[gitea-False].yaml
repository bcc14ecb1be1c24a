interactions:
- request:
    body: '{"name":"tfd3fc04-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46605/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: '{"files":[{"name":"app.py","path":"app.py","sha":"ac9837cd58bc91b0837922be433d758edb362434","last_commit_sha":"39f5325b1d2899a6c973a01734fa53168397613d","last_committer_date":"2027-01-04T18:55:18Z","last_author_date":"2027-01-04T18:55:18Z","type":"file","size":231,"encoding":"base64","content":"bGluZSAxCmxpbmUgMgpsaW5lIDMKbGluZSA0CmxpbmUgNQpsaW5lIDYKbGluZSA3CmxpbmUgOApsaW5lIDkKbGluZSAxMApsaW5lIDExCmxpbmUgMTIKbGluZSAxMwpsaW5lIDE0CmxpbmUgMTUKbGluZSAxNgpsaW5lIDE3CmxpbmUgMTgKbGluZSAxOQpsaW5lIDIwCmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=main","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/app.py","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","download_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/main/app.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/ac9837cd58bc91b0837922be433d758edb362434","html":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/app.py"}},{"name":"old
        name.py","path":"old name.py","sha":"788d51db4e6708b750794624a7a6136527184924","last_commit_sha":"39f5325b1d2899a6c973a01734fa53168397613d","last_committer_date":"2027-01-04T18:55:18Z","last_author_date":"2027-01-04T18:55:18Z","type":"file","size":180,"encoding":"base64","content":"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKbGluZSAxMTAKbGluZSAxMTEKbGluZSAxMTIKbGluZSAxMTMKbGluZSAxMTQKbGluZSAxMTUKbGluZSAxMTYKbGluZSAxMTcKbGluZSAxMTgKbGluZSAxMTkKbGluZSAxMjAK","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/old%20name.py?ref=main","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/old%20name.py","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","download_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/main/old%20name.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/old%20name.py?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/788d51db4e6708b750794624a7a6136527184924","html":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/old%20name.py"}},{"name":"gone.txt","path":"gone.txt","sha":"b023018cabc396e7692c70bbf5784a93d3f738ab","last_commit_sha":"39f5325b1d2899a6c973a01734fa53168397613d","last_committer_date":"2027-01-04T18:55:18Z","last_author_date":"2027-01-04T18:55:18Z","type":"file","size":4,"encoding":"base64","content":"YnllCg==","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/gone.txt?ref=main","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/gone.txt","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","download_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/main/gone.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/gone.txt?ref=main","git":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/b023018cabc396e7692c70bbf5784a93d3f738ab","html":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/main/gone.txt"}}],"commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/39f5325b1d2899a6c973a01734fa53168397613d","sha":"39f5325b1d2899a6c973a01734fa53168397613d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/39f5325b1d2899a6c973a01734fa53168397613d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:18Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/22d0014e3eb94823aafc3bd2763165ad697e4815","sha":"22d0014e3eb94823aafc3bd2763165ad697e4815","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/collaborators/bob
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: "{\"files\":[{\"name\":\"app.py\",\"path\":\"app.py\",\"sha\":\"6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"last_commit_sha\":\"a66ae05f3b14c7629e46472954ab8c8aa96a66ae\",\"last_committer_date\":\"2027-01-04T18:55:19Z\",\"last_author_date\":\"2027-01-04T18:55:19Z\",\"type\":\"file\",\"size\":243,\"encoding\":\"base64\",\"content\":\"bGluZSAxCmxpbmUgMgpleHRyYSBvbmUKZXh0cmEgdHdvCmxpbmUgMwpsaW5lIDQKbGluZSA1CmxpbmUgNgpsaW5lIDcKbGluZSA4CmxpbmUgOQpsaW5lIDEwCmxpbmUgMTEKbGluZSAxMgpsaW5lIDEzCmxpbmUgMTQKbGluZSAxNQpsaW5lIDE2CmxpbmUgMTcKbGluZSAxOApsaW5lIDE5CmxpbmUgMjEKbGluZSAyMgpsaW5lIDIzCmxpbmUgMjQKbGluZSAyNQpsaW5lIDI2CmxpbmUgMjcKbGluZSAyOApsaW5lIDI5CmxpbmUgMzAK\",\"target\":null,\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=feature\",\"html_url\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/feature/app.py\",\"git_url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"download_url\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/feature/app.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/app.py?ref=feature\",\"git\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/6b0820dd335cbba0fc8d7a9cb9aa672c93bcfa44\",\"html\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/feature/app.py\"}},null,{\"name\":\"n\xEBw
        name.py\",\"path\":\"n\xEBw name.py\",\"sha\":\"17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"last_commit_sha\":\"a66ae05f3b14c7629e46472954ab8c8aa96a66ae\",\"last_committer_date\":\"2027-01-04T18:55:19Z\",\"last_author_date\":\"2027-01-04T18:55:19Z\",\"type\":\"file\",\"size\":179,\"encoding\":\"base64\",\"content\":\"bGluZSAxMDEKbGluZSAxMDIKbGluZSAxMDMKbGluZSAxMDQKbGluZSAxMDUKbGluZSAxMDYKbGluZSAxMDcKbGluZSAxMDgKbGluZSAxMDkKY2hhbmdlZApsaW5lIDExMQpsaW5lIDExMgpsaW5lIDExMwpsaW5lIDExNApsaW5lIDExNQpsaW5lIDExNgpsaW5lIDExNwpsaW5lIDExOApsaW5lIDExOQpsaW5lIDEyMAo=\",\"target\":null,\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/n%C3%ABw%20name.py?ref=feature\",\"html_url\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/feature/n%C3%ABw%20name.py\",\"git_url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"download_url\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/feature/n%C3%ABw%20name.py\",\"submodule_git_url\":null,\"_links\":{\"self\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/n%C3%ABw%20name.py?ref=feature\",\"git\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/17136bbca264c33e4e80f3bd155a001a7c6ec31e\",\"html\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/feature/n%C3%ABw%20name.py\"}},null],\"commit\":{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a66ae05f3b14c7629e46472954ab8c8aa96a66ae\",\"sha\":\"a66ae05f3b14c7629e46472954ab8c8aa96a66ae\",\"created\":\"0001-01-01T00:00:00Z\",\"html_url\":\"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/a66ae05f3b14c7629e46472954ab8c8aa96a66ae\",\"author\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:55:19Z\"},\"committer\":{\"name\":\"Alice
        Example\",\"email\":\"alice@example.com\",\"date\":\"2027-01-04T18:55:19Z\"},\"parents\":[{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/39f5325b1d2899a6c973a01734fa53168397613d\",\"sha\":\"39f5325b1d2899a6c973a01734fa53168397613d\",\"created\":\"0001-01-01T00:00:00Z\"}],\"message\":\"Change\\n\",\"tree\":{\"url\":\"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/682a0c245d6fbc399e50b177907df1236d2697bd\",\"sha\":\"682a0c245d6fbc399e50b177907df1236d2697bd\",\"created\":\"0001-01-01T00:00:00Z\"}},\"verification\":{\"verified\":false,\"reason\":\"gpg.error.not_signed_commit\",\"signature\":\"\",\"signer\":null,\"payload\":\"\"}}\n"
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":3,"deletions":3,"changed_files":3,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/1","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/1.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"39f5325b1d2899a6c973a01734fa53168397613d","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"39f5325b1d2899a6c973a01734fa53168397613d","due_date":null,"created_at":"2027-01-04T18:55:19Z","updated_at":"2027-01-04T18:55:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents
  response:
    body:
      string: '{"files":[{"name":"child.txt","path":"child.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","last_committer_date":"2027-01-04T18:55:20Z","last_author_date":"2027-01-04T18:55:20Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/child.txt?ref=child","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/child/child.txt","git_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/raw/branch/child/child.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/contents/child.txt?ref=child","git":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46605/alice/tfd3fc04-1/src/branch/child/child.txt"}}],"commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/3e2ff73512c3a554655fd6b277df4af96f10d0d2","sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/3e2ff73512c3a554655fd6b277df4af96f10d0d2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:20Z"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","created":"0001-01-01T00:00:00Z"}],"message":"Child\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/65c46af3448da78ca0e1f8c4f024899ba1cb002b","sha":"65c46af3448da78ca0e1f8c4f024899ba1cb002b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","due_date":null,"created_at":"2027-01-04T18:55:20Z","updated_at":"2027-01-04T18:55:20Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","due_date":null,"created_at":"2027-01-04T18:55:20Z","updated_at":"2027-01-04T18:55:20Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"comments":[],"commit_id":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","event":"APPROVED"}'
    headers:
      content-length:
      - '89'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews
  response:
    body:
      string: '{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:55:21Z","updated_at":"2027-01-04T18:55:21Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2#issuecomment-6","pull_request_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2"}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=2&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=3&limit=50&verification=false&files=false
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/3e2ff73512c3a554655fd6b277df4af96f10d0d2","sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","created":"2027-01-04T18:55:20Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/3e2ff73512c3a554655fd6b277df4af96f10d0d2","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/3e2ff73512c3a554655fd6b277df4af96f10d0d2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:20Z"},"message":"Child\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/3e2ff73512c3a554655fd6b277df4af96f10d0d2","sha":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","created":"2027-01-04T18:55:20Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":1,"additions":1,"deletions":0}},{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","created":"2027-01-04T18:55:19Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:19Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/a66ae05f3b14c7629e46472954ab8c8aa96a66ae","sha":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","created":"2027-01-04T18:55:19Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/39f5325b1d2899a6c973a01734fa53168397613d","sha":"39f5325b1d2899a6c973a01734fa53168397613d","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":6,"additions":3,"deletions":3}}]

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":2,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"3e2ff73512c3a554655fd6b277df4af96f10d0d2","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T18:55:21Z","updated_at":"2027-01-04T18:55:21Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2#issuecomment-6","pull_request_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2"}]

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/a552a077fd66d11fce461435c89375645624b31e","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"a552a077fd66d11fce461435c89375645624b31e","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","due_date":null,"created_at":"2027-01-04T18:55:20Z","updated_at":"2027-01-04T18:55:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?sha=4963a2137ef6449fb31bd8d4a4a0110894f0b3c0&stat=false&verification=false&files=false&page=1&limit=1&not=a552a077fd66d11fce461435c89375645624b31e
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/a552a077fd66d11fce461435c89375645624b31e","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":5,"deletions":4,"changed_files":4,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"a552a077fd66d11fce461435c89375645624b31e","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:22Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a66ae05f3b14c7629e46472954ab8c8aa96a66ae","due_date":null,"created_at":"2027-01-04T18:55:20Z","updated_at":"2027-01-04T18:55:22Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?sha=4963a2137ef6449fb31bd8d4a4a0110894f0b3c0&stat=false&verification=false&files=false&page=1&limit=1&not=a552a077fd66d11fce461435c89375645624b31e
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false&files=false&page=1&limit=1
  response:
    body:
      string: '[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/commit/a552a077fd66d11fce461435c89375645624b31e","commit":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/a552a077fd66d11fce461435c89375645624b31e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:55:22Z"},"message":"Rewritten","tree":{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/trees/a552a077fd66d11fce461435c89375645624b31e","sha":"a552a077fd66d11fce461435c89375645624b31e","created":"2027-01-04T18:55:22Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/git/commits/4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=2&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/commits?files=false&limit=1&page=3&sha=refs%2Fpull%2F2%2Fhead&stat=false&verification=false>;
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
    uri: http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46605/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46605/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2","diff_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.diff","patch_url":"http://127.0.0.1:46605/alice/tfd3fc04-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"feature","ref":"feature","sha":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"child","ref":"child","sha":"a552a077fd66d11fce461435c89375645624b31e","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46605/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46605/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:55:15Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tfd3fc04-1","full_name":"alice/tfd3fc04-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1/languages","html_url":"http://127.0.0.1:46605/alice/tfd3fc04-1","url":"http://127.0.0.1:46605/api/v1/repos/alice/tfd3fc04-1","link":"","ssh_url":"root@localhost:alice/tfd3fc04-1.git","clone_url":"http://127.0.0.1:46605/alice/tfd3fc04-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:55:18Z","updated_at":"2027-01-04T18:55:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4963a2137ef6449fb31bd8d4a4a0110894f0b3c0","due_date":null,"created_at":"2027-01-04T18:55:20Z","updated_at":"2027-01-04T18:55:22Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: '005039f5325b1d2899a6c973a01734fa53168397613d HEAD symref-target:refs/heads/main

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

      0032want 3e2ff73512c3a554655fd6b277df4af96f10d0d2

      0032want 4963a2137ef6449fb31bd8d4a4a0110894f0b3c0

      0032want a552a077fd66d11fce461435c89375645624b31e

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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyYjQBUEFDSwAAAAIAAAAFnw14nJ2LSwrCMBBA9zlF9oLkM00yIKILL+AN
        JpMJFlpbQkSPb4s38O3eg9ebiB7YD5hyZiK2WAtwji6m4moF5sBYQhWfvVqpybNrwODJWR+lBgCs
        2dtcUgECMtaahFBN9mwUvfpjafo6jSz69qF5nUSfaNeL/PTIy3zWNiKalNA5fTAbaqvz2Lv8Nau7
        vNt+P7/G1EQynQ14nJ2LWwrCMBAA/3OK/AuSzTbZLIgo4kE2ydYW7IMSweNb8QbO3wxM21RtTF5c
        8V2osc8FmTW4DETsqPbgMVYfmXI1q2w6N4vcB/QhQ/WJWWJhQnFA2PUSEGJCpghYjbzasGz2+hyL
        2vtbpvWp9iRfvehPj2WZzhaI2aXEwPbgdsxep7E1/Ws2t0Hmh5oPwGdApuwEgBR4nLvLeIdRt6Qo
        NVUhKTHZKCXNNNXcyMgoLdU81cTAPNk4yTwtzcDM0Mgw0dIi1cgixcDSYqJuEpOR4cSJ1gJGhgra
        BkDAxeWckZiXngoAeM0VmZwNeJydi0EKwjAQRfc5RfaCTNNpMgMiiniQyXRCC60tJYLHt+oNfLv3
        +L9uZj52ilFKi0i9JFIBawopFghIzFkazQAhu1U2e1QvMYpBV9rcoKYY2DBiCtyhZFIS4fidOHnW
        Ydn8dRrV/P0l8zqZP8lHL/bToy7z2TeJGYg4gD/AjtvrPNZqf53dbRin3r0Bd/VBy5ULeJydjE0K
        wjAQRvc5xewFyV+TDIjYhQuPMU1GDCS2lBE8fiu9gW/3HnyfrMxgbdHaeHY8oU/WET2zm4qNwZkw
        UAkY2SczKPrIa15hbDUz3L/Ul8ZwoZ/e+NBznvsVTETUKaFJcNI7aq+9ivBfY/V4V6nU4HhRG4Su
        Nyu0RavdhVysOYqhuZHCvdIplRHlMDAwNgGeMDAwMA==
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

      0032want 39f5325b1d2899a6c973a01734fa53168397613d

      0032want 4963a2137ef6449fb31bd8d4a4a0110894f0b3c0

      0032want a552a077fd66d11fce461435c89375645624b31e

      0032want a66ae05f3b14c7629e46472954ab8c8aa96a66ae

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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhNjZhZTA1ZjNiMTRjNzYyOWU0NjQ3Mjk1NGFi
        OGM4YWE5NmE2NmFlMDAzNHNoYWxsb3cgYTU1MmEwNzdmZDY2ZDExZmNlNDYxNDM1Yzg5Mzc1NjQ1
        NjI0YjMxZTAwMzRzaGFsbG93IDQ5NjNhMjEzN2VmNjQ0OWZiMzFiZDhkNGE0YTAxMTA4OTRmMGIz
        YzAwMDM0c2hhbGxvdyAzOWY1MzI1YjFkMjg5OWE2Yzk3M2EwMTczNGZhNTMxNjgzOTc2MTNkMDAw
        MTAwMGRwYWNrZmlsZQowMzgwAVBBQ0sAAAACAAAACJ8NeJydi0sKwjAQQPc5RfaC5DNNMiCiCy/g
        DSaTCRZaW0JEj2+LN/Dt3oPXm4ge2A+YcmYitlgLcI4upuJqBebAWEIVn71aqcmza8DgyVkfpQYA
        rNnbXFIBAjLWmoRQTfZsFL36Y2n6Oo0s+vaheZ1En2jXi/z0yMt81jYimpTQOX0wG2qr89i7/DWr
        u7zbfj+/xtREMp0NeJydi1sKwjAQAP9zivwLks022SyIKOJBNsnWFuyDEsHjW/EGzt8MTNtUbUxe
        XPFdqLHPBZk1uAxE7Kj24DFWH5lyNatsOjeL3Af0IUP1iVliYUJxQNj1EhBiQqYIWI282rBs9voc
        i9r7W6b1qfYkX73oT49lmc4WiNmlxMD24HbMXqexNf1rNrdB5oeaD8BnQKbsBIAUeJy7y3iHUbek
        KDVVISkx2SglzTTV3MjIKC3VPNXEwDzZOMk8Lc3AzNDIMNHSItXIIsXA0mKibhKTkeHEidYCRoYK
        2gZAwMXlnJGYl54KAHjNFZmVC3icnYxNCsIwEEb3OcXsBclfkwyI2IULjzFNRgwktpQRPH4rvYFv
        9x58n6zMYG3R2nh2PKFP1hE9s5uKjcGZMFAJGNknMyj6yGteYWw1M9y/1JfGcKGf3vjQc577FUxE
        1CmhSXDSO2qvvYrwX2P1eFep1OB4URuErjcrogl4nDM0MDAzMVFILCjQK6hkWNKw3CnOcXWzc21e
        sImUtPi2GR/UDCEqkjMyc1L0SipKGMLUVn/4rhdxfWGwWffS2i3Hig88LIQqSs/PSwWr2aDM2LP6
        8LTnmToFu79WeE2+/N1iNVRNfk6KQl5ibirIvorewNt+6RzbAyrdVJYvE05Vl/BUAQDhuDhAaIAN
        eJybxJg7QXOinwsADTQC3aoEeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6XrTN7zy8UQ
        oiLv8OpyhbzE3FSQOnHh7D2LUg7b+TV83isaxSBVk3dYDgAVjBzIrQZ4nDM0MDAzMVFILCjQK6hk
        WDPD/GzEnokbmiuV9jnblvbdNlMxMYSoSM/PS9UrqShh2KDM2LP68LTnmToFu79WeE2+/N1iNVRN
        fk6KQl5ibirIqIrewNt+6RzbAyrdVJYvE05Vl/BUAQDeXilEHJGEoyP3c06h088bibvfE5HI0zAw
        MDYBiDAwMDA=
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

      0032want 3e2ff73512c3a554655fd6b277df4af96f10d0d2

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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyAzZTJmZjczNTEyYzNhNTU0NjU1ZmQ2YjI3N2Rm
        NGFmOTZmMTBkMGQyMDAwMTAwMGRwYWNrZmlsZQowMTI4AVBBQ0sAAAACAAAAApwNeJydi0EKwjAQ
        Rfc5RfaCTNNpMgMiiniQyXRCC60tJYLHt+oNfLv3+L9uZj52ilFKi0i9JFIBawopFghIzFkazQAh
        u1U2e1QvMYpBV9rcoKYY2DBiCtyhZFIS4fidOHnWYdn8dRrV/P0l8zqZP8lHL/bToy7z2TeJGYg4
        gD/AjtvrPNZqf53dbRin3r0Bd/VBy68GeJwzNDAwMzFRSCwo0CuoZMjmULhrHLN7wZ/eqjk7V6Xr
        TN7zy8UQoiI5IzMnRa+kooQhTG31h+96EdcXBpt1L63dcqz4wMNCqKK8w6vLFfISc1NBhokLZ+9Z
        lHLYzq/h817RKAapmrzDcgCf6SzqO4UYvQ6JJ5TdMNZ0I3B664N1VDAwMDYB1DAwMDA=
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
    uri: http://127.0.0.1:46605/alice/tfd3fc04-1.git/git-upload-pack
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
version: 1
