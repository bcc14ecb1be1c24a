interactions:
- request:
    body: '{"name":"tb5bd24b-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:54Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"8193edca87c9fa732ce6350b5bc7061faf511afb","last_committer_date":"2027-01-05T19:44:55Z","last_author_date":"2027-01-05T19:44:55Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/8193edca87c9fa732ce6350b5bc7061faf511afb","sha":"8193edca87c9fa732ce6350b5bc7061faf511afb","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/8193edca87c9fa732ce6350b5bc7061faf511afb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:55Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"permission":"write"}'
    headers:
      content-length:
      - '22'
      content-type:
      - application/json
    method: PUT
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="}],"branch":"main","new_branch":"clash"}'
    headers:
      content-length:
      - '126'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","last_committer_date":"2027-01-05T19:44:55Z","last_author_date":"2027-01-05T19:44:55Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=clash","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/clash/a.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/raw/branch/clash/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=clash","git":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/clash/a.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/f5fa4b6d1055da66a0da683bb09994a73f7ec49c","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/f5fa4b6d1055da66a0da683bb09994a73f7ec49c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:55Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:55Z"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/8193edca87c9fa732ce6350b5bc7061faf511afb","sha":"8193edca87c9fa732ce6350b5bc7061faf511afb","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2028'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="}],"branch":"main","new_branch":"drafted"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","last_committer_date":"2027-01-05T19:44:56Z","last_author_date":"2027-01-05T19:44:56Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=drafted","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/drafted/a.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/raw/branch/drafted/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=drafted","git":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/drafted/a.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:56Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:56Z"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/8193edca87c9fa732ce6350b5bc7061faf511afb","sha":"8193edca87c9fa732ce6350b5bc7061faf511afb","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2038'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","last_committer_date":"2027-01-05T19:44:57Z","last_author_date":"2027-01-05T19:44:57Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/f499f95f3e3a3842fc2d9915d174f9dc150484a4","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/f499f95f3e3a3842fc2d9915d174f9dc150484a4","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:57Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:44:57Z"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/8193edca87c9fa732ce6350b5bc7061faf511afb","sha":"8193edca87c9fa732ce6350b5bc7061faf511afb","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"clash","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '57'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:57Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:58Z","updated_at":"2027-01-05T19:44:59Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"drafted","base":"main","title":"WIP: D","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":true,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:59Z","updated_at":"2027-01-05T19:45:00Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","last_committer_date":"2027-01-05T19:45:00Z","last_author_date":"2027-01-05T19:45:00Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41431/alice/tb5bd24b-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/13f47dc78f4c344b2a590ea98866a1915fe575f5","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:45:00Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-05T19:45:00Z"},"parents":[{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/commits/f499f95f3e3a3842fc2d9915d174f9dc150484a4","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/5b1745b2d5f6b05e76debc5bd53168cf269ae17b","sha":"5b1745b2d5f6b05e76debc5bd53168cf269ae17b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2038'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"feature","base":"main","title":"Ready","body":""}'
    headers:
      content-length:
      - '58'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:44:59Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","due_date":null,"created_at":"2027-01-05T19:45:01Z","updated_at":"2027-01-05T19:45:02Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"state":"success","context":"ci"}'
    headers:
      content-length:
      - '34'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/statuses/13f47dc78f4c344b2a590ea98866a1915fe575f5
  response:
    body:
      string: '{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/statuses/13f47dc78f4c344b2a590ea98866a1915fe575f5","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z"}

        '
    headers:
      content-length:
      - '813'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"event":"APPROVED"}'
    headers:
      content-length:
      - '20'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews
  response:
    body:
      string: '{"id":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"13f47dc78f4c344b2a590ea98866a1915fe575f5","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3#issuecomment-5","pull_request_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":4,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","due_date":null,"created_at":"2027-01-05T19:45:01Z","updated_at":"2027-01-05T19:45:02Z","closed_at":null,"pin_order":0},{"id":3,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:59Z","updated_at":"2027-01-05T19:45:00Z","closed_at":null,"pin_order":0},{"id":2,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:58Z","updated_at":"2027-01-05T19:44:59Z","closed_at":null,"pin_order":0}]

        '
    headers:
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/branch_protections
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"13f47dc78f4c344b2a590ea98866a1915fe575f5","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3#issuecomment-5","pull_request_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/issues/3/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f/status"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/statuses/13f47dc78f4c344b2a590ea98866a1915fe575f5","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5/status"}

        '
    headers:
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/f5fa4b6d1055da66a0da683bb09994a73f7ec49c/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/f5fa4b6d1055da66a0da683bb09994a73f7ec49c","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/f5fa4b6d1055da66a0da683bb09994a73f7ec49c/status"}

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","message":"Change\n","url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/f499f95f3e3a3842fc2d9915d174f9dc150484a4","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-05T19:44:57Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:41431/api/v1/version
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
    body: ''
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: '0050f499f95f3e3a3842fc2d9915d174f9dc150484a4 HEAD symref-target:refs/heads/main

        003df499f95f3e3a3842fc2d9915d174f9dc150484a4 refs/heads/main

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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/13f47dc78f4c344b2a590ea98866a1915fe575f5%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [13f47dc78f4c344b2a590ea98866a1915fe575f5:.github/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

        '
    headers:
      content-length:
      - '132'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/13f47dc78f4c344b2a590ea98866a1915fe575f5%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [13f47dc78f4c344b2a590ea98866a1915fe575f5:.gitea/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

        '
    headers:
      content-length:
      - '131'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 400
      message: Bad Request
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want 79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f

      0032want f499f95f3e3a3842fc2d9915d174f9dc150484a4

      0032want f5fa4b6d1055da66a0da683bb09994a73f7ec49c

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
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxYWQBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBBF/7OK/AuSyXtAiiIuZJLO
        2EJflAgu34o78Pydc7ltZ9aeSsyZc7W+Jx9ArBePwXEPzmMh8QYji1Mb7bw0nQGPrVJOFYWSs5Wj
        C6aEUpOJICQBgKQoerVh3fVtGivrx5vmbWJ9oa9e+afnus6dhoQIKVtM+mQO1FHnsTX+66zuAy1P
        Vh/0fEKi6wSAE3icu8t4l1G3pCg1VSHRwtjA1MzYJNk4OdU81SIpzdwsycjC3MDCwtzY0DLJMtEs
        CShrmjRRN5nRbOJEGwEzBW0DIODics5IzEtP5QIAO+MUmewBVXicu8t4l3HCBEbTiRNtBEwVtA2A
        gIvLOSMxLz2VCwCD6wgllQt4nJ2MQQrCQAxF93OK7AVJp3bSgEhduPAYsSQ4MGNLieDxHekN/Kv/
        HvzvmypE1AEFydRMTCkxP6wfzU4YSRKmVpKKBHn7c9ngWvKscPtIXYvCWX446Y7HeakX6Ii5ozHy
        AAdsCc3W7K5/jcP9lT1Lgf0lfAEdUzgjLTur48Qf8vam5hYf/qssc7cGAjAwMDYB5zAwMDA=
    headers:
      content-length:
      - '452'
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

      0032want 79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f

      0032want f499f95f3e3a3842fc2d9915d174f9dc150484a4

      0032want f5fa4b6d1055da66a0da683bb09994a73f7ec49c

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
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmNWZhNGI2ZDEwNTVkYTY2YTBkYTY4M2JiMDk5
        OTRhNzNmN2VjNDljMDAzNHNoYWxsb3cgZjQ5OWY5NWYzZTNhMzg0MmZjMmQ5OTE1ZDE3NGY5ZGMx
        NTA0ODRhNDAwMzRzaGFsbG93IDc5ZmQyNjFmNTNlMDgxNWZjMzIzNmNjZDhlZjJiMzgzYzhmN2Fi
        M2YwMDAxMDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAAFnQ14nJ2LWwrCMBBF/7OK/AuSyXtA
        iiIuZJLO2EJflAgu34o78Pydc7ltZ9aeSsyZc7W+Jx9ArBePwXEPzmMh8QYji1Mb7bw0nQGPrVJO
        FYWSs5WjC6aEUpOJICQBgKQoerVh3fVtGivrx5vmbWJ9oa9e+afnus6dhoQIKVtM+mQO1FHnsTX+
        66zuAy1PVh/0fEKi6wSAE3icu8t4l1G3pCg1VSHRwtjA1MzYJNk4OdU81SIpzdwsycjC3MDCwtzY
        0DLJMtEsCShrmjRRN5nRbOJEGwEzBW0DIODics5IzEtP5QIAO+MUmewBVXicu8t4l3HCBEbTiRNt
        BEwVtA2AgIvLOSMxLz2VCwCD6wgloQJ4nDM0MDAzMVFI1CupKGGYyt24/d3L4AsBq1iXOf54EHYi
        9uJeAMo7DtihAnicMzQwMDMxUUjUK6koYTCVfro/T/zovKUJIbmZqY6ibzb97QUAtrUNLS0bf+Om
        Fwb996o8T5S38QFQokcwMDA2AfswMDAw
    headers:
      content-length:
      - '594'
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

      0032want 8193edca87c9fa732ce6350b5bc7061faf511afb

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
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA4MTkzZWRjYTg3YzlmYTczMmNlNjM1MGI1YmM3
        MDYxZmFmNTExYWZiMDAwMTAwMGRwYWNrZmlsZQowMGNiAVBBQ0sAAAACAAAAApULeJydjEEKwkAM
        RfdziuwFSad20oBIXbjwGLEkODBjS4ng8R3pDfyr/x7875sqRNQBBcnUTEwpMT+sH81OGEkSplaS
        igR5+3PZ4FryrHD7SF2Lwll+OOmOx3mpF+iIuaMx8gAHbAnN1uyuf43D/ZU9S4H9JXwBHVM4I6EC
        eJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCwEADF4w6Aa5Zt54JfzRfhVQJ0YFS1
        I5CEzTAwMDYBKzAwMDA=
    headers:
      content-length:
      - '299'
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

      0032want 79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f

      0032want 8193edca87c9fa732ce6350b5bc7061faf511afb

      0032want f499f95f3e3a3842fc2d9915d174f9dc150484a4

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
    uri: http://127.0.0.1:41431/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmNDk5Zjk1ZjNlM2EzODQyZmMyZDk5MTVkMTc0
        ZjlkYzE1MDQ4NGE0MDAzNHNoYWxsb3cgODE5M2VkY2E4N2M5ZmE3MzJjZTYzNTBiNWJjNzA2MWZh
        ZjUxMWFmYjAwMzRzaGFsbG93IDc5ZmQyNjFmNTNlMDgxNWZjMzIzNmNjZDhlZjJiMzgzYzhmN2Fi
        M2YwMDAxMDAwZHBhY2tmaWxlCjAyMzYBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCMBBF/7OK/AuSyXtA
        iiIuZJLO2EJflAgu34o78Pydc7ltZ9aeSsyZc7W+Jx9ArBePwXEPzmMh8QYji1Mb7bw0nQGPrVJO
        FYWSs5WjC6aEUpOJICQBgKQoerVh3fVtGivrx5vmbWJ9oa9e+afnus6dhoQIKVtM+mQO1FHnsTX+
        66zuAy1PVh/0fEKi6wSAE3icu8t4l1G3pCg1VSHRwtjA1MzYJNk4OdU81SIpzdwsycjC3MDCwtzY
        0DLJMtEsCShrmjRRN5nRbOJEGwEzBW0DIODics5IzEtP5QIAO+MUmZULeJydjEEKwkAMRfdziuwF
        Sad20oBIXbjwGLEkODBjS4ng8R3pDfyr/x7875sqRNQBBcnUTEwpMT+sH81OGEkSplaSigR5+3PZ
        4FryrHD7SF2Lwll+OOmOx3mpF+iIuaMx8gAHbAnN1uyuf43D/ZU9S4H9JXwBHVM4I6ECeJwzNDAw
        MzFRSNQrqShhmMrduP3dy+ALAatYlzn+eBB2IvbiXgDKOw7YN3icK8lIzSwq5gIAC4YCmqECeJwz
        NDAwMzFRSNQrqShhMJV+uj9P/Oi8pQkhuZmpjqJvNv3tBQC2tQ0tNXicy83MS+UCAAXoAbShAnic
        MzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1La7ccKz7wsBAAxeMOgDR4nMvPS+UCAAPeAU1zoC/z
        ZMkmfSYbYTapqDy6w9kiMDAwNgG/MDAwMA==
    headers:
      content-length:
      - '766'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":4,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","due_date":null,"created_at":"2027-01-05T19:45:01Z","updated_at":"2027-01-05T19:45:02Z","closed_at":null,"pin_order":0},{"id":3,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:59Z","updated_at":"2027-01-05T19:45:00Z","closed_at":null,"pin_order":0},{"id":2,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:58Z","updated_at":"2027-01-05T19:44:59Z","closed_at":null,"pin_order":0}]

        '
    headers:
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/branch_protections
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"13f47dc78f4c344b2a590ea98866a1915fe575f5","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3#issuecomment-5","pull_request_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3"}]

        '
    headers:
      content-length:
      - '928'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/issues/3/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/statuses/13f47dc78f4c344b2a590ea98866a1915fe575f5","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-05T19:45:02Z","updated_at":"2027-01-05T19:45:02Z"}],"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/commits/13f47dc78f4c344b2a590ea98866a1915fe575f5/status"}

        '
    headers:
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","message":"Change\n","url":"http://127.0.0.1:41431/alice/tb5bd24b-1/commit/f499f95f3e3a3842fc2d9915d174f9dc150484a4","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-05T19:44:57Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

        '
    headers:
      content-length:
      - '728'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/13f47dc78f4c344b2a590ea98866a1915fe575f5%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [13f47dc78f4c344b2a590ea98866a1915fe575f5:.github/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

        '
    headers:
      content-length:
      - '132'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/git/trees/13f47dc78f4c344b2a590ea98866a1915fe575f5%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [13f47dc78f4c344b2a590ea98866a1915fe575f5:.gitea/workflows]","url":"http://127.0.0.1:41431/api/swagger"}

        '
    headers:
      content-length:
      - '131'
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
    uri: http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":4,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:41431/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:41431/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"13f47dc78f4c344b2a590ea98866a1915fe575f5","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","due_date":null,"created_at":"2027-01-05T19:45:01Z","updated_at":"2027-01-05T19:45:02Z","closed_at":null,"pin_order":0},{"id":3,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"79fd261f53e0815fc3236ccd8ef2b383c8f7ab3f","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:59Z","updated_at":"2027-01-05T19:45:00Z","closed_at":null,"pin_order":0},{"id":2,"url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:41431/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f499f95f3e3a3842fc2d9915d174f9dc150484a4","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"f5fa4b6d1055da66a0da683bb09994a73f7ec49c","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41431/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41431/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-05T19:44:49Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:41431/alice/tb5bd24b-1","url":"http://127.0.0.1:41431/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:41431/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-05T19:44:54Z","updated_at":"2027-01-05T19:45:02Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"8193edca87c9fa732ce6350b5bc7061faf511afb","due_date":null,"created_at":"2027-01-05T19:44:58Z","updated_at":"2027-01-05T19:44:59Z","closed_at":null,"pin_order":0}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
