interactions:
- request:
    body: '{"name":"t23400c6-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45561/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45561/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45561/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:49:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t23400c6-1","full_name":"alice/t23400c6-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/languages","html_url":"http://127.0.0.1:45561/alice/t23400c6-1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1","link":"","ssh_url":"root@localhost:alice/t23400c6-1.git","clone_url":"http://127.0.0.1:45561/alice/t23400c6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:49:40Z","updated_at":"2027-01-04T18:49:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"src/a.py","content":"YQo="},{"operation":"create","path":"src/deep/b.bin","content":"AGI="},{"operation":"create","path":"srcs/c","content":"Ywo="},{"operation":"create","path":"old/x/y","content":"eQo="},{"operation":"create","path":"old/z","content":"ego="}],"branch":"main"}'
    headers:
      content-length:
      - '344'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.py","path":"src/a.py","sha":"78981922613b2afb6025042ff6bd878ac1994e85","last_commit_sha":"4d8355221dfa44144d49b08edce793e2091eddc2","last_committer_date":"2027-01-04T18:49:40Z","last_author_date":"2027-01-04T18:49:40Z","type":"file","size":2,"encoding":"base64","content":"YQo=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/src/a.py?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/src/a.py","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/src/a.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/src/a.py?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/src/a.py"}},{"name":"b.bin","path":"src/deep/b.bin","sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","last_commit_sha":"4d8355221dfa44144d49b08edce793e2091eddc2","last_committer_date":"2027-01-04T18:49:40Z","last_author_date":"2027-01-04T18:49:40Z","type":"file","size":2,"encoding":"base64","content":"AGI=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/src/deep/b.bin?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/src/deep/b.bin","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/src/deep/b.bin","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/src/deep/b.bin?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/src/deep/b.bin"}},{"name":"c","path":"srcs/c","sha":"f2ad6c76f0115a6ba5b00456a849810e7ec0af20","last_commit_sha":"4d8355221dfa44144d49b08edce793e2091eddc2","last_committer_date":"2027-01-04T18:49:40Z","last_author_date":"2027-01-04T18:49:40Z","type":"file","size":2,"encoding":"base64","content":"Ywo=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/srcs/c?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/srcs/c","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f2ad6c76f0115a6ba5b00456a849810e7ec0af20","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/srcs/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/srcs/c?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f2ad6c76f0115a6ba5b00456a849810e7ec0af20","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/srcs/c"}},{"name":"y","path":"old/x/y","sha":"975fbec8256d3e8a3797e7a3611380f27c49f4ac","last_commit_sha":"4d8355221dfa44144d49b08edce793e2091eddc2","last_committer_date":"2027-01-04T18:49:40Z","last_author_date":"2027-01-04T18:49:40Z","type":"file","size":2,"encoding":"base64","content":"eQo=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/old/x/y?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/old/x/y","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/975fbec8256d3e8a3797e7a3611380f27c49f4ac","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/old/x/y","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/old/x/y?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/975fbec8256d3e8a3797e7a3611380f27c49f4ac","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/old/x/y"}},{"name":"z","path":"old/z","sha":"b68025345d5301abad4d9ec9166f455243a0d746","last_commit_sha":"4d8355221dfa44144d49b08edce793e2091eddc2","last_committer_date":"2027-01-04T18:49:40Z","last_author_date":"2027-01-04T18:49:40Z","type":"file","size":2,"encoding":"base64","content":"ego=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/old/z?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/old/z","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/b68025345d5301abad4d9ec9166f455243a0d746","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/old/z","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/old/z?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/b68025345d5301abad4d9ec9166f455243a0d746","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/old/z"}}],"commit":{"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/commits/4d8355221dfa44144d49b08edce793e2091eddc2","sha":"4d8355221dfa44144d49b08edce793e2091eddc2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/commit/4d8355221dfa44144d49b08edce793e2091eddc2","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:49:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:49:40Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d2742e27a0d780d8123ba45f18d971eb649681bc","sha":"d2742e27a0d780d8123ba45f18d971eb649681bc","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45561/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45561/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:49:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t23400c6-1","full_name":"alice/t23400c6-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/languages","html_url":"http://127.0.0.1:45561/alice/t23400c6-1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1","link":"","ssh_url":"root@localhost:alice/t23400c6-1.git","clone_url":"http://127.0.0.1:45561/alice/t23400c6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:49:40Z","updated_at":"2027-01-04T18:49:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","message":"Push","url":"http://127.0.0.1:45561/alice/t23400c6-1/commit/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:49:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214?page=1&per_page=100
  response:
    body:
      string: '{"sha":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","tree":[{"path":"old","mode":"040000","type":"tree","size":0,"sha":"d4fe0e745e1f9c870d0cf3b8599a41beb4311df7","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d4fe0e745e1f9c870d0cf3b8599a41beb4311df7"},{"path":"src","mode":"040000","type":"tree","size":0,"sha":"f70efdf588e9effac0439a2c7f27194b9fd7fbda","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f70efdf588e9effac0439a2c7f27194b9fd7fbda"},{"path":"srcs","mode":"040000","type":"tree","size":0,"sha":"1933da329284aca10dab8dc2fdd54213acd39be5","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/1933da329284aca10dab8dc2fdd54213acd39be5"}],"truncated":false,"page":1,"total_count":3}

        '
    headers:
      content-length:
      - '861'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: '{"errors":null,"message":"getBlobForEntry","url":"http://127.0.0.1:45561/api/swagger"}

        '
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214%3Asrc?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"f70efdf588e9effac0439a2c7f27194b9fd7fbda","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f70efdf588e9effac0439a2c7f27194b9fd7fbda","tree":[{"path":"a.py","mode":"100644","type":"blob","size":2,"sha":"78981922613b2afb6025042ff6bd878ac1994e85","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85"},{"path":"deep","mode":"040000","type":"tree","size":0,"sha":"f51681dff206b598dee130dcc3175e649d9bd961","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f51681dff206b598dee130dcc3175e649d9bd961"},{"path":"deep/b.bin","mode":"100644","type":"blob","size":2,"sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1"},{"path":"run.sh","mode":"100755","type":"blob","size":4,"sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1087'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/deep/b.bin?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: "\0b"
    headers:
      content-disposition:
      - inline; filename="b.bin"; filename*=UTF-8''b.bin
      content-length:
      - '2'
      content-type:
      - application/octet-stream
      etag:
      - '"10f50c4d4bd377007eaba60150cf5a6569eac0d1"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/run.sh?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'run

        '
    headers:
      content-disposition:
      - inline; filename="run.sh"; filename*=UTF-8''run.sh
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f5bdd214e01603ecd6c83be9f66d88579c588ec6"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/a.py?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'a

        '
    headers:
      content-disposition:
      - inline; filename="a.py"; filename*=UTF-8''a.py
      content-length:
      - '2'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"78981922613b2afb6025042ff6bd878ac1994e85"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45561/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45561/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:49:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t23400c6-1","full_name":"alice/t23400c6-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/languages","html_url":"http://127.0.0.1:45561/alice/t23400c6-1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1","link":"","ssh_url":"root@localhost:alice/t23400c6-1.git","clone_url":"http://127.0.0.1:45561/alice/t23400c6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:49:40Z","updated_at":"2027-01-04T18:49:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","message":"Push","url":"http://127.0.0.1:45561/alice/t23400c6-1/commit/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:49:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: '{"errors":null,"message":"getBlobForEntry","url":"http://127.0.0.1:45561/api/swagger"}

        '
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214?page=1&per_page=100
  response:
    body:
      string: '{"sha":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","tree":[{"path":"old","mode":"040000","type":"tree","size":0,"sha":"d4fe0e745e1f9c870d0cf3b8599a41beb4311df7","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d4fe0e745e1f9c870d0cf3b8599a41beb4311df7"},{"path":"src","mode":"040000","type":"tree","size":0,"sha":"f70efdf588e9effac0439a2c7f27194b9fd7fbda","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f70efdf588e9effac0439a2c7f27194b9fd7fbda"},{"path":"srcs","mode":"040000","type":"tree","size":0,"sha":"1933da329284aca10dab8dc2fdd54213acd39be5","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/1933da329284aca10dab8dc2fdd54213acd39be5"}],"truncated":false,"page":1,"total_count":3}

        '
    headers:
      content-length:
      - '861'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214%3Asrc?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"f70efdf588e9effac0439a2c7f27194b9fd7fbda","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f70efdf588e9effac0439a2c7f27194b9fd7fbda","tree":[{"path":"a.py","mode":"100644","type":"blob","size":2,"sha":"78981922613b2afb6025042ff6bd878ac1994e85","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85"},{"path":"deep","mode":"040000","type":"tree","size":0,"sha":"f51681dff206b598dee130dcc3175e649d9bd961","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f51681dff206b598dee130dcc3175e649d9bd961"},{"path":"deep/b.bin","mode":"100644","type":"blob","size":2,"sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1"},{"path":"run.sh","mode":"100755","type":"blob","size":4,"sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1087'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/run.sh?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'run

        '
    headers:
      content-disposition:
      - inline; filename="run.sh"; filename*=UTF-8''run.sh
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f5bdd214e01603ecd6c83be9f66d88579c588ec6"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/a.py?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'a

        '
    headers:
      content-disposition:
      - inline; filename="a.py"; filename*=UTF-8''a.py
      content-length:
      - '2'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"78981922613b2afb6025042ff6bd878ac1994e85"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/deep/b.bin?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: "\0b"
    headers:
      content-disposition:
      - inline; filename="b.bin"; filename*=UTF-8''b.bin
      content-length:
      - '2'
      content-type:
      - application/octet-stream
      etag:
      - '"10f50c4d4bd377007eaba60150cf5a6569eac0d1"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45561/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45561/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:49:38Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t23400c6-1","full_name":"alice/t23400c6-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/languages","html_url":"http://127.0.0.1:45561/alice/t23400c6-1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1","link":"","ssh_url":"root@localhost:alice/t23400c6-1.git","clone_url":"http://127.0.0.1:45561/alice/t23400c6-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:49:40Z","updated_at":"2027-01-04T18:49:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","message":"Push","url":"http://127.0.0.1:45561/alice/t23400c6-1/commit/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:49:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '724'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214%3Alib?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [d72dfba2c26a90ad7ae2930077efcdccf4aa9214:lib]","url":"http://127.0.0.1:45561/api/swagger"}

        '
    headers:
      content-length:
      - '118'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: '{"errors":null,"message":"getBlobForEntry","url":"http://127.0.0.1:45561/api/swagger"}

        '
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/old?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: '{"errors":null,"message":"getBlobForEntry","url":"http://127.0.0.1:45561/api/swagger"}

        '
    headers:
      content-length:
      - '87'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/a.py?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'a

        '
    headers:
      content-disposition:
      - inline; filename="a.py"; filename*=UTF-8''a.py
      content-length:
      - '2'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"78981922613b2afb6025042ff6bd878ac1994e85"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214%3Aold?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"d4fe0e745e1f9c870d0cf3b8599a41beb4311df7","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d4fe0e745e1f9c870d0cf3b8599a41beb4311df7","tree":[{"path":"x","mode":"040000","type":"tree","size":0,"sha":"5a6245fda7dc0036e8bf9e166994416e59d90720","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/5a6245fda7dc0036e8bf9e166994416e59d90720"},{"path":"x/y","mode":"100644","type":"blob","size":2,"sha":"975fbec8256d3e8a3797e7a3611380f27c49f4ac","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/975fbec8256d3e8a3797e7a3611380f27c49f4ac"},{"path":"z","mode":"100644","type":"blob","size":2,"sha":"b68025345d5301abad4d9ec9166f455243a0d746","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/b68025345d5301abad4d9ec9166f455243a0d746"}],"truncated":false,"page":1,"total_count":3}

        '
    headers:
      content-length:
      - '856'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/d72dfba2c26a90ad7ae2930077efcdccf4aa9214%3Asrc?recursive=true&page=1&per_page=1000
  response:
    body:
      string: '{"sha":"f70efdf588e9effac0439a2c7f27194b9fd7fbda","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f70efdf588e9effac0439a2c7f27194b9fd7fbda","tree":[{"path":"a.py","mode":"100644","type":"blob","size":2,"sha":"78981922613b2afb6025042ff6bd878ac1994e85","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/78981922613b2afb6025042ff6bd878ac1994e85"},{"path":"deep","mode":"040000","type":"tree","size":0,"sha":"f51681dff206b598dee130dcc3175e649d9bd961","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f51681dff206b598dee130dcc3175e649d9bd961"},{"path":"deep/b.bin","mode":"100644","type":"blob","size":2,"sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1"},{"path":"run.sh","mode":"100755","type":"blob","size":4,"sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6"}],"truncated":false,"page":1,"total_count":4}

        '
    headers:
      content-length:
      - '1087'
      content-type:
      - application/json;charset=utf-8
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/deep/b.bin?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: "\0b"
    headers:
      content-disposition:
      - inline; filename="b.bin"; filename*=UTF-8''b.bin
      content-length:
      - '2'
      content-type:
      - application/octet-stream
      etag:
      - '"10f50c4d4bd377007eaba60150cf5a6569eac0d1"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/src/run.sh?ref=d72dfba2c26a90ad7ae2930077efcdccf4aa9214
  response:
    body:
      string: 'run

        '
    headers:
      content-disposition:
      - inline; filename="run.sh"; filename*=UTF-8''run.sh
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f5bdd214e01603ecd6c83be9f66d88579c588ec6"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"files":[{"operation":"update","path":"lib/app/deep/b.bin","content":"AGI=","from_path":"src/deep/b.bin","sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1"},{"operation":"update","path":"lib/app/run.sh","content":"cnVuCg==","from_path":"src/run.sh","sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6"},{"operation":"update","path":"lib/app/a.py","content":"QQo=","from_path":"src/a.py","sha":"78981922613b2afb6025042ff6bd878ac1994e85"},{"operation":"delete","path":"old/x/y","sha":"975fbec8256d3e8a3797e7a3611380f27c49f4ac"},{"operation":"delete","path":"old/z","sha":"b68025345d5301abad4d9ec9166f455243a0d746"}],"branch":"main","message":"Edit"}'
    headers:
      content-length:
      - '642'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.bin","path":"lib/app/deep/b.bin","sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","last_commit_sha":"b91a5a56589e1385094570ab5d4db8551bd4af8c","last_committer_date":"2027-01-04T18:49:43Z","last_author_date":"2027-01-04T18:49:43Z","type":"file","size":2,"encoding":"base64","content":"AGI=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/deep/b.bin?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/deep/b.bin","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/lib/app/deep/b.bin","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/deep/b.bin?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/deep/b.bin"}},{"name":"run.sh","path":"lib/app/run.sh","sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6","last_commit_sha":"b91a5a56589e1385094570ab5d4db8551bd4af8c","last_committer_date":"2027-01-04T18:49:43Z","last_author_date":"2027-01-04T18:49:43Z","type":"file","size":4,"encoding":"base64","content":"cnVuCg==","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/run.sh?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/run.sh","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/lib/app/run.sh","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/run.sh?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/run.sh"}},{"name":"a.py","path":"lib/app/a.py","sha":"f70f10e4db19068f79bc43844b49f3eece45c4e8","last_commit_sha":"b91a5a56589e1385094570ab5d4db8551bd4af8c","last_committer_date":"2027-01-04T18:49:43Z","last_author_date":"2027-01-04T18:49:43Z","type":"file","size":2,"encoding":"base64","content":"QQo=","target":null,"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/a.py?ref=main","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/a.py","git_url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f70f10e4db19068f79bc43844b49f3eece45c4e8","download_url":"http://127.0.0.1:45561/alice/t23400c6-1/raw/branch/main/lib/app/a.py","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/contents/lib/app/a.py?ref=main","git":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f70f10e4db19068f79bc43844b49f3eece45c4e8","html":"http://127.0.0.1:45561/alice/t23400c6-1/src/branch/main/lib/app/a.py"}},null,null],"commit":{"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/commits/b91a5a56589e1385094570ab5d4db8551bd4af8c","sha":"b91a5a56589e1385094570ab5d4db8551bd4af8c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45561/alice/t23400c6-1/commit/b91a5a56589e1385094570ab5d4db8551bd4af8c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:49:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:49:43Z"},"parents":[{"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/commits/d72dfba2c26a90ad7ae2930077efcdccf4aa9214","sha":"d72dfba2c26a90ad7ae2930077efcdccf4aa9214","created":"0001-01-01T00:00:00Z"}],"message":"Edit\n","tree":{"url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/04a9182026e1e3dd0d62751badd8e7cf4c240765","sha":"04a9182026e1e3dd0d62751badd8e7cf4c240765","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/main?recursive=1
  response:
    body:
      string: '{"sha":"b91a5a56589e1385094570ab5d4db8551bd4af8c","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/b91a5a56589e1385094570ab5d4db8551bd4af8c","tree":[{"path":"lib","mode":"040000","type":"tree","size":0,"sha":"c2ff18cdec6de53c86c3841d7979d4f746b7ce57","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/c2ff18cdec6de53c86c3841d7979d4f746b7ce57"},{"path":"lib/app","mode":"040000","type":"tree","size":0,"sha":"f955faf2e64f04b013dec8d38bf6fdf3b56e0109","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f955faf2e64f04b013dec8d38bf6fdf3b56e0109"},{"path":"lib/app/a.py","mode":"100644","type":"blob","size":2,"sha":"f70f10e4db19068f79bc43844b49f3eece45c4e8","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f70f10e4db19068f79bc43844b49f3eece45c4e8"},{"path":"lib/app/deep","mode":"040000","type":"tree","size":0,"sha":"f51681dff206b598dee130dcc3175e649d9bd961","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/f51681dff206b598dee130dcc3175e649d9bd961"},{"path":"lib/app/deep/b.bin","mode":"100644","type":"blob","size":2,"sha":"10f50c4d4bd377007eaba60150cf5a6569eac0d1","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/10f50c4d4bd377007eaba60150cf5a6569eac0d1"},{"path":"lib/app/run.sh","mode":"100755","type":"blob","size":4,"sha":"f5bdd214e01603ecd6c83be9f66d88579c588ec6","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f5bdd214e01603ecd6c83be9f66d88579c588ec6"},{"path":"srcs","mode":"040000","type":"tree","size":0,"sha":"1933da329284aca10dab8dc2fdd54213acd39be5","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/trees/1933da329284aca10dab8dc2fdd54213acd39be5"},{"path":"srcs/c","mode":"100644","type":"blob","size":2,"sha":"f2ad6c76f0115a6ba5b00456a849810e7ec0af20","url":"http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/git/blobs/f2ad6c76f0115a6ba5b00456a849810e7ec0af20"}],"truncated":false,"page":1,"total_count":8}

        '
    headers:
      content-length:
      - '1987'
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/lib/app/a.py?ref=main
  response:
    body:
      string: 'A

        '
    headers:
      content-disposition:
      - inline; filename="a.py"; filename*=UTF-8''a.py
      content-length:
      - '2'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f70f10e4db19068f79bc43844b49f3eece45c4e8"'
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
    uri: http://127.0.0.1:45561/api/v1/repos/alice/t23400c6-1/raw/lib/app/deep/b.bin?ref=main
  response:
    body:
      string: "\0b"
    headers:
      content-disposition:
      - inline; filename="b.bin"; filename*=UTF-8''b.bin
      content-length:
      - '2'
      content-type:
      - application/octet-stream
      etag:
      - '"10f50c4d4bd377007eaba60150cf5a6569eac0d1"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
