interactions:
- request:
    body: '{"name":"t86e0429-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","last_committer_date":"2027-01-04T18:25:05Z","last_author_date":"2027-01-04T18:25:05Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:05Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:05Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/collaborators/bob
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/forks
  response:
    body:
      string: '{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/bob/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"b43a6549b42aa892e5a85154295f391213bcda96","last_committer_date":"2027-01-04T18:25:05Z","last_author_date":"2027-01-04T18:25:05Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","html_url":"http://127.0.0.1:41921/bob/t86e0429-1/src/branch/fix/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:41921/bob/t86e0429-1/raw/branch/fix/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/contents/a.txt?ref=fix","git":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:41921/bob/t86e0429-1/src/branch/fix/a.txt"}},{"name":"b.txt","path":"b.txt","sha":"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","last_commit_sha":"b43a6549b42aa892e5a85154295f391213bcda96","last_committer_date":"2027-01-04T18:25:05Z","last_author_date":"2027-01-04T18:25:05Z","type":"file","size":0,"encoding":"base64","content":"","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","html_url":"http://127.0.0.1:41921/bob/t86e0429-1/src/branch/fix/b.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","download_url":"http://127.0.0.1:41921/bob/t86e0429-1/raw/branch/fix/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/contents/b.txt?ref=fix","git":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/blobs/e69de29bb2d1d6434b8b29ae775ad8c2e48c5391","html":"http://127.0.0.1:41921/bob/t86e0429-1/src/branch/fix/b.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/commits/b43a6549b42aa892e5a85154295f391213bcda96","sha":"b43a6549b42aa892e5a85154295f391213bcda96","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/bob/t86e0429-1/commit/b43a6549b42aa892e5a85154295f391213bcda96","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/commits/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/git/trees/35b26c3064d77c774adcc9cd0535826fc4278b3f","sha":"35b26c3064d77c774adcc9cd0535826fc4278b3f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","last_committer_date":"2027-01-04T18:25:06Z","last_author_date":"2027-01-04T18:25:06Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/85c58b1e57f687ed0b670fb9ce87ca69d275599e","sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/85c58b1e57f687ed0b670fb9ce87ca69d275599e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents
  response:
    body:
      string: '{"files":[{"name":"c.txt","path":"c.txt","sha":"2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","last_commit_sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","last_committer_date":"2027-01-04T18:25:06Z","last_author_date":"2027-01-04T18:25:06Z","type":"file","size":6,"encoding":"base64","content":"dGhyZWUK","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/c.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","download_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/branch/main/c.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/c.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/blobs/2bdf67abb163a4ffb2d7f3f0880c9fe5068ce782","html":"http://127.0.0.1:41921/alice/t86e0429-1/src/branch/main/c.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/85c58b1e57f687ed0b670fb9ce87ca69d275599e","sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/9d04a2e0155ddfe63820e2c118ed786e54a08404","sha":"9d04a2e0155ddfe63820e2c118ed786e54a08404","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1
  response:
    body:
      string: '{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/branches/fix
  response:
    body:
      string: '{"name":"fix","commit":{"id":"b43a6549b42aa892e5a85154295f391213bcda96","message":"Change\n","url":"http://127.0.0.1:41921/bob/t86e0429-1/commit/b43a6549b42aa892e5a85154295f391213bcda96","author":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"committer":{"name":"Bob
        Example","email":"bob@example.com","username":"bob"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:05Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"b43a6549b42aa892e5a85154295f391213bcda96","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/bob/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:05Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","due_date":null,"created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"b43a6549b42aa892e5a85154295f391213bcda96","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/bob/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","due_date":null,"created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/commit/b43a6549b42aa892e5a85154295f391213bcda96/a.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=b43a6549b42aa892e5a85154295f391213bcda96","raw_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/commit/b43a6549b42aa892e5a85154295f391213bcda96/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/commit/b43a6549b42aa892e5a85154295f391213bcda96/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=b43a6549b42aa892e5a85154295f391213bcda96","raw_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/commit/b43a6549b42aa892e5a85154295f391213bcda96/b.txt"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"b43a6549b42aa892e5a85154295f391213bcda96\"]}","created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1256'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false&files=false&page=1&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/85c58b1e57f687ed0b670fb9ce87ca69d275599e","sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b43a6549b42aa892e5a85154295f391213bcda96","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","message":"Change\n","url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:06Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/b43a6549b42aa892e5a85154295f391213bcda96","sha":"b43a6549b42aa892e5a85154295f391213bcda96","created":"2027-01-04T18:25:05Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/b43a6549b42aa892e5a85154295f391213bcda96","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/b43a6549b42aa892e5a85154295f391213bcda96","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/b43a6549b42aa892e5a85154295f391213bcda96","sha":"b43a6549b42aa892e5a85154295f391213bcda96","created":"2027-01-04T18:25:05Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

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
    uri: http://127.0.0.1:41921/alice/t86e0429-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41921/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: '00508c552bb9bd44f97e09ca7037985d58fb096bdf80 HEAD symref-target:refs/heads/main

        003d8c552bb9bd44f97e09ca7037985d58fb096bdf80 refs/heads/main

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

      0032want 8c552bb9bd44f97e09ca7037985d58fb096bdf80

      0032want b43a6549b42aa892e5a85154295f391213bcda96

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
    uri: http://127.0.0.1:41921/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAyNTcBUEFDSwAAAAIAAAAEnQ14nJ2LXQrCMBAG33OKvAuyqdlkAyKKeJBt
        8tUW+keJ4PGteAPnbQamboBNhbw2IMdcSodwkobQZOcEJUoAeyXx5M2qG+ZqhTNL68CxCxJRqA2R
        ujZlSMwaUmkic0ow+qr9stnbOGTYx1undYQ961ev+OkxL9PFupgSSXQU7IF2zF6noVb8NZt7r/MT
        5gNp8UG4nQ14nJ2LWwrCMBAA/3OK/AuySTZpAlIU8SCbZNcW+qJE8PhWvIHzNwPTdmaNlEOMHIvF
        SuiNWBRM3nE1DlMmQUiBxamNdl6ahmyzCIUMjozxXKNUFyN2Vmqm7Et1LAJG0asN665v01hYP940
        bxPrC331yj89l3XutelSgtgZCPoEB+qo89ga/zWr+0DLk9UHPZRDDpUNeJyVi1sKAjEMAP97iv4L
        kj7TBRFRPEiSpq7gPlgqeHwXPIHzNwPTN1UbEvssAXKsiIIYqYoMUiGFVHxuEj0WDs2stOncLbDn
        1igzBHIuaS2thlIi+laZOEkN2ho4Q+8+Lpu9LmzvH5rWl9oTL3zRnxxlmc7W4TBAQQfJHmDH7HV6
        9q5/j+Y20vxQ8wXIMT+tlQt4nJ2MwQrCMBBE7/mKvQuyrTbbgIgePPgZa5nFQGJLWcHPN9I/cE7z
        Hsz4ClDPGFhZDGZqkJjSww6j2ZF70cixlQjVoG9/zitdS55At4/WpYBO+sMLNtxPcz1TJynxKB0P
        tOOW0GzN7vhrHO6v7FkLbS/hCxiGOA2SbB5PyVY0p3S5MOB6RnQdAdbPMDAwNgH0MDAwMA==
    headers:
      content-length:
      - '622'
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

      0032want 0b2bffa6b03a115ed8fd388472fdbab5cd3eff01

      0032want 8c552bb9bd44f97e09ca7037985d58fb096bdf80

      0032want b43a6549b42aa892e5a85154295f391213bcda96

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
    uri: http://127.0.0.1:41921/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiNDNhNjU0OWI0MmFhODkyZTVhODUxNTQyOTVm
        MzkxMjEzYmNkYTk2MDAzNHNoYWxsb3cgOGM1NTJiYjliZDQ0Zjk3ZTA5Y2E3MDM3OTg1ZDU4ZmIw
        OTZiZGY4MDAwMzRzaGFsbG93IDBiMmJmZmE2YjAzYTExNWVkOGZkMzg4NDcyZmRiYWI1Y2QzZWZm
        MDEwMDAxMDAwZHBhY2tmaWxlCjAyN2UBUEFDSwAAAAIAAAAGnQ14nJ2LXQrCMBAG33OKvAuyqdlk
        AyKKeJBt8tUW+keJ4PGteAPnbQamboBNhbw2IMdcSodwkobQZOcEJUoAeyXx5M2qG+ZqhTNL68Cx
        CxJRqA2RujZlSMwaUmkic0ow+qr9stnbOGTYx1undYQ961ev+OkxL9PFupgSSXQU7IF2zF6noVb8
        NZt7r/MT5gNp8UG4lQt4nJ2MwQrCMBBE7/mKvQuyrTbbgIgePPgZa5nFQGJLWcHPN9I/cE7zHsz4
        ClDPGFhZDGZqkJjSww6j2ZF70cixlQjVoG9/zitdS55At4/WpYBO+sMLNtxPcz1TJynxKB0PtOOW
        0GzN7vhrHO6v7FkLbS/hCxiGOA2VDXiclYtbCgIxDAD/e4r+C5I+0wURUTxIkqau4D5YKnh8FzyB
        8zcD0zdVGxL7LAFyrIiCGKmKDFIhhVR8bhI9Fg7NrLTp3C2w59YoMwRyLmktrYZSIvpWmThJDdoa
        OEPvPi6bvS5s7x+a1pfaEy980Z8cZZnO1uEwQEEHyR5gx+x1evauf4/mNtL8UPMFyDE/raIEeJwz
        NDAwMzFRSNQrqShhmMrduP3dy+ALAatYlzn+eBB2IvbiXkOIgmSwAu376as3Ji/5v+n65w8dPPOf
        svU8bwIAi3UeaqECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCwEADF4w6AogR4
        nDM0MDAzMVFI1CupKGEwlX66P0/86LylCSG5mamOom82/e01hChIAit4NvfR7E0Xrzl7d2uuK4+6
        cehJT/BEAEQaHHROWeAPpsRzR6SNg+nwdKaNVD3RMDAwNgFLMDAwMA==
    headers:
      content-length:
      - '838'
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

      0032want 351be5bf6e17c59ea560546d69654115ecb2fd8d

      0032want 5626abf0f72e58d7a153368ba57db4c673c0e171

      0032want 950b81b7eee953d050aa05a641f8e056c85dd1bd

      0009done

      0000'
    headers:
      content-length:
      - '215'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:41921/alice/t86e0429-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwNGYBUEFDSwAAAAIAAAADNXicy83MS+UCAAXoAbQ0eJzLz0vlAgAD3gFN
        N3icK8lIzSwq5gIAC4YCmhwBBjipZ4AtHIfQLm/JcpYQndowMDA2ATIwMDAw
    headers:
      content-length:
      - '102'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"b43a6549b42aa892e5a85154295f391213bcda96","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/bob/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","due_date":null,"created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false&files=false&page=1&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/85c58b1e57f687ed0b670fb9ce87ca69d275599e","sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/update?style=merge
  response:
    body:
      string: '{"message":"merge failed because of conflict","url":"http://127.0.0.1:41921/api/swagger"}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","repo_id":2,"repo":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"b43a6549b42aa892e5a85154295f391213bcda96","repo_id":3,"repo":{"id":3,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t86e0429-1","full_name":"bob/t86e0429-1","description":"","empty":false,"private":true,"fork":true,"template":false,"parent":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/bob/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/bob/t86e0429-1","link":"","ssh_url":"root@localhost:bob/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/bob/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","due_date":null,"created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1#issuecomment-1","pull_request_url":"http://127.0.0.1:41921/alice/t86e0429-1/pulls/1","issue_url":"","user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"b43a6549b42aa892e5a85154295f391213bcda96\"]}","created_at":"2027-01-04T18:25:07Z","updated_at":"2027-01-04T18:25:07Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1256'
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/commit/b43a6549b42aa892e5a85154295f391213bcda96/a.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/a.txt?ref=b43a6549b42aa892e5a85154295f391213bcda96","raw_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/commit/b43a6549b42aa892e5a85154295f391213bcda96/a.txt"},{"filename":"b.txt","status":"added","additions":0,"deletions":0,"changes":0,"html_url":"http://127.0.0.1:41921/alice/t86e0429-1/src/commit/b43a6549b42aa892e5a85154295f391213bcda96/b.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/contents/b.txt?ref=b43a6549b42aa892e5a85154295f391213bcda96","raw_url":"http://127.0.0.1:41921/alice/t86e0429-1/raw/commit/b43a6549b42aa892e5a85154295f391213bcda96/b.txt"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b43a6549b42aa892e5a85154295f391213bcda96","total_count":0,"statuses":null,"repository":{"id":2,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t86e0429-1","full_name":"alice/t86e0429-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/languages","html_url":"http://127.0.0.1:41921/alice/t86e0429-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1","link":"","ssh_url":"root@localhost:alice/t86e0429-1.git","clone_url":"http://127.0.0.1:41921/alice/t86e0429-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:05Z","updated_at":"2027-01-04T18:25:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96","url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits/b43a6549b42aa892e5a85154295f391213bcda96/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","message":"Change\n","url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:06Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false&files=false&page=1&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/8c552bb9bd44f97e09ca7037985d58fb096bdf80","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/8c552bb9bd44f97e09ca7037985d58fb096bdf80","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:06Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/8c552bb9bd44f97e09ca7037985d58fb096bdf80","sha":"8c552bb9bd44f97e09ca7037985d58fb096bdf80","created":"2027-01-04T18:25:06Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/85c58b1e57f687ed0b670fb9ce87ca69d275599e","sha":"85c58b1e57f687ed0b670fb9ce87ca69d275599e","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      link:
      - <http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
        rel="next",<http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/commits?files=false&limit=1&not=b43a6549b42aa892e5a85154295f391213bcda96&page=2&sha=8c552bb9bd44f97e09ca7037985d58fb096bdf80&stat=false&verification=false>;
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/b43a6549b42aa892e5a85154295f391213bcda96","sha":"b43a6549b42aa892e5a85154295f391213bcda96","created":"2027-01-04T18:25:05Z","html_url":"http://127.0.0.1:41921/alice/t86e0429-1/commit/b43a6549b42aa892e5a85154295f391213bcda96","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/b43a6549b42aa892e5a85154295f391213bcda96","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:25:05Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/trees/b43a6549b42aa892e5a85154295f391213bcda96","sha":"b43a6549b42aa892e5a85154295f391213bcda96","created":"2027-01-04T18:25:05Z"},"verification":null},"author":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"committer":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41921/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t86e0429-1/git/commits/0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","sha":"0b2bffa6b03a115ed8fd388472fdbab5cd3eff01","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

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
version: 1
