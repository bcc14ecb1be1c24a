interactions:
- request:
    body: '{"name":"t86e0429-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a.txt","content":"b25lCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","last_committer_date":"2027-01-04T21:30:42Z","last_author_date":"2027-01-04T21:30:42Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/37ed8455a7e58f41bff9eabace88b7c64dfad155","sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/37ed8455a7e58f41bff9eabace88b7c64dfad155","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:42Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:42Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1834'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"permission":"read"}'
    headers:
      content-length:
      - '21'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/forks
  response:
    body:
      string: '{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/bob/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:42Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 202
      message: Accepted
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="},{"operation":"create","path":"b.txt","content":""}],"branch":"main","new_branch":"fix"}'
    headers:
      content-length:
      - '175'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","last_committer_date":"2027-01-04T21:30:42Z","last_author_date":"2027-01-04T21:30:42Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","html_url":"http://127.0.0.1:45933/bob/t86e0429-1/src/branch/fix/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:45933/bob/t86e0429-1/raw/branch/fix/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","git":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:45933/bob/t86e0429-1/src/branch/fix/a.txt"}},{"name":"b.txt","path":"b.txt","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","last_committer_date":"2027-01-04T21:30:42Z","last_author_date":"2027-01-04T21:30:42Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","html_url":"http://127.0.0.1:45933/bob/t86e0429-1/src/branch/fix/b.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:45933/bob/t86e0429-1/raw/branch/fix/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","git":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:45933/bob/t86e0429-1/src/branch/fix/b.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/bob/t86e0429-1/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/commits/37ed8455a7e58f41bff9eabace88b7c64dfad155","sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/git/trees/35b26c3064d77c774adcc9cd0535826fc4278b3f","sha":"35b26c3064d77c774adcc9cd0535826fc4278b3f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"dGhlaXJzCg=="}],"branch":"main"}'
    headers:
      content-length:
      - '109'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"dc8b7978846810208b500222afd3c3470cdffd8a","last_committer_date":"2027-01-04T21:30:43Z","last_author_date":"2027-01-04T21:30:43Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/dc8b7978846810208b500222afd3c3470cdffd8a","sha":"dc8b7978846810208b500222afd3c3470cdffd8a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/dc8b7978846810208b500222afd3c3470cdffd8a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/37ed8455a7e58f41bff9eabace88b7c64dfad155","sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2027'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c.txt","content":"dGhyZWUK"}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","last_committer_date":"2027-01-04T21:30:43Z","last_author_date":"2027-01-04T21:30:43Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/c.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/branch/main/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:45933/alice/t86e0429-1/src/branch/main/c.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/dc8b7978846810208b500222afd3c3470cdffd8a","sha":"dc8b7978846810208b500222afd3c3470cdffd8a","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/9d04a2e0155ddfe63820e2c118ed786e54a08404","sha":"9d04a2e0155ddfe63820e2c118ed786e54a08404","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2023'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"Text","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","message":"Change\n","url":"http://127.0.0.1:45933/bob/t86e0429-1/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","author":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"committer":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:42Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '713'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"base":"main","head":"bob:fix","title":"Fix"}'
    headers:
      content-length:
      - '46'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/bob/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"37ed8455a7e58f41bff9eabace88b7c64dfad155","due_date":null,"created_at":"2027-01-04T21:30:43Z","updated_at":"2027-01-04T21:30:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/a.txt","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","raw_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/b.txt","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","raw_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/b.txt"}]

        '
    headers:
      content-length:
      - '862'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/bob/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"37ed8455a7e58f41bff9eabace88b7c64dfad155","due_date":null,"created_at":"2027-01-04T21:30:43Z","updated_at":"2027-01-04T21:30:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":17,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2\"]}","created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:44Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1258'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false&files=false&page=1&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/dc8b7978846810208b500222afd3c3470cdffd8a","sha":"dc8b7978846810208b500222afd3c3470cdffd8a","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/status"}

        '
    headers:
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"60bf87d07a52b8e76b21414dc93937e59fdc908c","message":"Change\n","url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","created":"2027-01-04T21:30:42Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","created":"2027-01-04T21:30:42Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/37ed8455a7e58f41bff9eabace88b7c64dfad155","sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total-count:
      - '1'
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
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/info/refs?service=git-upload-pack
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

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: '005060bf87d07a52b8e76b21414dc93937e59fdc908c HEAD symref-target:refs/heads/main

        003d60bf87d07a52b8e76b21414dc93937e59fdc908c refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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

      0032want 18056ad9cc18dfe310df1b26cc0266dc14fbfbb2

      0032want 60bf87d07a52b8e76b21414dc93937e59fdc908c

      0012filter tree:0

      0009done

      0000'
    headers:
      content-length:
      - '183'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNTgBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBAA/3OK/Auy2STNBkQU8SDb
        7MYW7IMSweNb8QbO3wxM21RtFgiMCi5GkaqdJwTF4hypJOo0BgYKEMzKm87NSqE+5UQUOnKAQH0E
        QESu4osPCYrUKsSGX21YNnt9jkXt/c3T+lR74q9e9KfHskxn61LOkAmDtwfYMXudxtb0r9ncBp4f
        aj4q+kFknQ14nJ2LXQrCMBAG33OKvAvSNJt2AyKKeJBN8q0t2B9KBI9vxRs4bzMwdQMsSeqYwbml
        IhSctqQUg0dxnmISpSZ2UG9W2TBX63sUphCkR2All1QjJEkGc+pzR0WluBCMvOqwbPb6HDPs/S3T
        +oQ9yVcv+OkxL9PZuj7GJnJL3h6aHbPXaawVf83mNsj8gPkANoZDC5UNeJyVjEEKwjAQRfc5RfaC
        pEmmk4CIKB5kZjKxgm1KieDxLXgC/+49eL9vqjYA+1GCG2NBFMRIRSRLcRAg+bFK9Jg4VLPSpku3
        AbWkCECokGocuNasxCSaEqPsN5XKAGDo3ae22Wtje//QvL7UnrjxRX9wlDaf7YA5u5x89Pbg9pnd
        zs/e9e/Q3CZaHmq+wWs/qpULeJydjEEKAjEQBO95xdwFGeOa7ICIHjz4jHHpwUDiyjKCzzeyP7BP
        XQXdvgAUGQdWzgYzNeQkcrf9aDZwzJo49ZKgGvTtj3mhSy0T6PrR9qqgo/7wjBW309xOtMsiLGMc
        Im24J3Tbijv+Gofbs3jRSutL+AIaVDgVdJX4/yyqO3Fzx3oRhArDBglhhTAwMDYB7jAwMDA=
    headers:
      content-length:
      - '623'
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

      0032want 18056ad9cc18dfe310df1b26cc0266dc14fbfbb2

      0032want 37ed8455a7e58f41bff9eabace88b7c64dfad155

      0032want 60bf87d07a52b8e76b21414dc93937e59fdc908c

      000ddeepen 1

      0015filter blob:none

      0009done

      0000'
    headers:
      content-length:
      - '249'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2MGJmODdkMDdhNTJiOGU3NmIyMTQxNGRjOTM5
        MzdlNTlmZGM5MDhjMDAzNHNoYWxsb3cgMzdlZDg0NTVhN2U1OGY0MWJmZjllYWJhY2U4OGI3YzY0
        ZGZhZDE1NTAwMzRzaGFsbG93IDE4MDU2YWQ5Y2MxOGRmZTMxMGRmMWIyNmNjMDI2NmRjMTRmYmZi
        YjIwMDAxMDAwZHBhY2tmaWxlCjAyN2YBUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBAA/3OK/Auy2STN
        BkQU8SDb7MYW7IMSweNb8QbO3wxM21RtFgiMCi5GkaqdJwTF4hypJOo0BgYKEMzKm87NSqE+5UQU
        OnKAQH0EQESu4osPCYrUKsSGX21YNnt9jkXt/c3T+lR74q9e9KfHskxn61LOkAmDtwfYMXudxtb0
        r9ncBp4faj4q+kFklQ14nJWMQQrCMBBF9zlF9oKkSaaTgIgoHmRmMrGCbUqJ4PEteAL/7j14v2+q
        NgD7UYIbY0EUxEhFJEtxECD5sUr0mDhUs9KmS7cBtaQIQKiQahy41qzEJJoSo+w3lcoAYOjdp7bZ
        a2N7/9C8vtSeuPFFf3CUNp/tgDm7nHz09uD2md3Oz97179DcJloear7Baz+qlQt4nJ2MQQoCMRAE
        73nF3AUZ45rsgIgePPiMcenBQOLKMoLPN7I/sE9dBd2+ABQZB1bOBjM15CRyt/1oNnDMmjj1kqAa
        9O2PeaFLLRPo+tH2qqCj/vCMFbfT3E60yyIsYxwibbgndNuKO/4ah9uzeNFK60v4AhpUOBWiBHic
        MzQwMDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l5DiIJksALt++mrNyYv+b/p+ucPHTzz
        n7L1PG8CAIt1HmqiBHicMzQwMDMxUUjUK6koYTCVfro/T/zovKUJIbmZqY6ibzb97TWEKEgCK3g2
        99HsTRevOXt3a64rj7px6ElP8EQARBocdKECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3Utr
        txwrPvCwEADF4w6AsQ9hWN7Jez+OZ605+rzEODfTNDAwMDYBnzAwMDA=
    headers:
      content-length:
      - '839'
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

      0032want 18056ad9cc18dfe310df1b26cc0266dc14fbfbb2

      0032want 37ed8455a7e58f41bff9eabace88b7c64dfad155

      0032want 60bf87d07a52b8e76b21414dc93937e59fdc908c

      0032have 2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782

      0032have e69de29bb2d1d6434b8b29ae775ad8c2e48c5391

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
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA2MGJmODdkMDdhNTJiOGU3NmIyMTQxNGRjOTM5
        MzdlNTlmZGM5MDhjMDAzNHNoYWxsb3cgMzdlZDg0NTVhN2U1OGY0MWJmZjllYWJhY2U4OGI3YzY0
        ZGZhZDE1NTAwMzRzaGFsbG93IDE4MDU2YWQ5Y2MxOGRmZTMxMGRmMWIyNmNjMDI2NmRjMTRmYmZi
        YjIwMDAxMDAwZHBhY2tmaWxlCjAyYWEBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCMBAA/3OK/Auy2STN
        BkQU8SDb7MYW7IMSweNb8QbO3wxM21RtFgiMCi5GkaqdJwTF4hypJOo0BgYKEMzKm87NSqE+5UQU
        OnKAQH0EQESu4osPCYrUKsSGX21YNnt9jkXt/c3T+lR74q9e9KfHskxn61LOkAmDtwfYMXudxtb0
        r9ncBp4faj4q+kFklQ14nJWMQQrCMBBF9zlF9oKkSaaTgIgoHmRmMrGCbUqJ4PEteAL/7j14v2+q
        NgD7UYIbY0EUxEhFJEtxECD5sUr0mDhUs9KmS7cBtaQIQKiQahy41qzEJJoSo+w3lcoAYOjdp7bZ
        a2N7/9C8vtSeuPFFf3CUNp/tgDm7nHz09uD2md3Oz97179DcJloear7Baz+qlQt4nJ2MQQoCMRAE
        73nF3AUZ45rsgIgePPiMcenBQOLKMoLPN7I/sE9dBd2+ABQZB1bOBjM15CRyt/1oNnDMmjj1kqAa
        9O2PeaFLLRPo+tH2qqCj/vCMFbfT3E60yyIsYxwibbgndNuKO/4ah9uzeNFK60v4AhpUOBWiBHic
        MzQwMDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l5DiIJksALt++mrNyYv+b/p+ucPHTzz
        n7L1PG8CAIt1Hmo3eJwryUjNLCrmAgALhgKaogR4nDM0MDAzMVFI1CupKGEwlX66P0/86LylCSG5
        mamOom82/e01hChIAit4NvfR7E0Xrzl7d2uuK4+6cehJT/BEAEQaHHQ1eJzLzcxL5QIABegBtKEC
        eJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCwEADF4w6ANHicy89L5QIAA94BTY5b
        SJugxa+eDBSi3Qzv1S7s1MYwMDA2ASUwMDAw
    headers:
      content-length:
      - '882'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/bob/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"37ed8455a7e58f41bff9eabace88b7c64dfad155","due_date":null,"created_at":"2027-01-04T21:30:43Z","updated_at":"2027-01-04T21:30:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false&files=false&page=1&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/dc8b7978846810208b500222afd3c3470cdffd8a","sha":"dc8b7978846810208b500222afd3c3470cdffd8a","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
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
    headers:
      content-length:
      - '0'
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/update?style=merge
  response:
    body:
      string: '{"message":"merge failed because of conflict","url":"http://127.0.0.1:45933/api/swagger"}

        '
    headers:
      content-length:
      - '90'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 409
      message: Conflict
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001fref-prefix refs/heads/main

      0000'
    headers:
      content-length:
      - '100'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45933/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: '005060bf87d07a52b8e76b21414dc93937e59fdc908c HEAD symref-target:refs/heads/main

        003d60bf87d07a52b8e76b21414dc93937e59fdc908c refs/heads/main

        0000'
    headers:
      content-length:
      - '145'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/a.txt","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","raw_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/src/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/b.txt","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","raw_url":"http://127.0.0.1:45933/alice/t86e0429-1/raw/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/b.txt"}]

        '
    headers:
      content-length:
      - '862'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":5,"url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/bob/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"37ed8455a7e58f41bff9eabace88b7c64dfad155","due_date":null,"created_at":"2027-01-04T21:30:43Z","updated_at":"2027-01-04T21:30:44Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":17,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1#issuecomment-17","pull_request_url":"http://127.0.0.1:45933/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2\"]}","created_at":"2027-01-04T21:30:44Z","updated_at":"2027-01-04T21:30:44Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1258'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
  response:
    body:
      string: '[]

        '
    headers:
      content-length:
      - '3'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false&files=false&page=1&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:43Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/60bf87d07a52b8e76b21414dc93937e59fdc908c","sha":"60bf87d07a52b8e76b21414dc93937e59fdc908c","created":"2027-01-04T21:30:43Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/dc8b7978846810208b500222afd3c3470cdffd8a","sha":"dc8b7978846810208b500222afd3c3470cdffd8a","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=18056ad9cc18dfe310df1b26cc0266dc14fbfbb2&page=2&sha=60bf87d07a52b8e76b21414dc93937e59fdc908c&stat=false&verification=false>;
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","created":"2027-01-04T21:30:42Z","html_url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T21:30:42Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/trees/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","created":"2027-01-04T21:30:42Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45933/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/git/commits/37ed8455a7e58f41bff9eabace88b7c64dfad155","sha":"37ed8455a7e58f41bff9eabace88b7c64dfad155","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","total_count":0,"statuses":null,"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:45933/alice/t86e0429-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:45933/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:42Z","updated_at":"2027-01-04T21:30:43Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2","url":"http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/commits/18056ad9cc18dfe310df1b26cc0266dc14fbfbb2/status"}

        '
    headers:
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"60bf87d07a52b8e76b21414dc93937e59fdc908c","message":"Change\n","url":"http://127.0.0.1:45933/alice/t86e0429-1/commit/60bf87d07a52b8e76b21414dc93937e59fdc908c","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:43Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '730'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
