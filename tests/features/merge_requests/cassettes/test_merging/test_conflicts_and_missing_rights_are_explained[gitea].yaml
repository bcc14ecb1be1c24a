interactions:
- request:
    body: '{"name":"tb0787de-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:34Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","last_committer_date":"2027-01-04T21:30:34Z","last_author_date":"2027-01-04T21:30:34Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:45933/alice/tb0787de-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/5d88dd03e86e9afb705310c9ed24febd5a4bd177","sha":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/commit/5d88dd03e86e9afb705310c9ed24febd5a4bd177","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:34Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:34Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/collaborators/bob
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","last_committer_date":"2027-01-04T21:30:35Z","last_author_date":"2027-01-04T21:30:35Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:45933/alice/tb0787de-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/56dd2c2745b1bd370d00b30f16a8340a49d18602","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/commit/56dd2c2745b1bd370d00b30f16a8340a49d18602","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:35Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:35Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/5d88dd03e86e9afb705310c9ed24febd5a4bd177","sha":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","last_committer_date":"2027-01-04T21:30:35Z","last_author_date":"2027-01-04T21:30:35Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:45933/alice/tb0787de-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/commit/7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:35Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:35Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/5d88dd03e86e9afb705310c9ed24febd5a4bd177","sha":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:35Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"56dd2c2745b1bd370d00b30f16a8340a49d18602","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5d88dd03e86e9afb705310c9ed24febd5a4bd177","due_date":null,"created_at":"2027-01-04T21:30:35Z","updated_at":"2027-01-04T21:30:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/alice/tb0787de-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45933/alice/tb0787de-1.git/git-upload-pack
  response:
    body:
      string: '00507a5dbc5fe668c0ac7da267e52778f6e3854c8ffb HEAD symref-target:refs/heads/main

        003d7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb refs/heads/main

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

      0032want 56dd2c2745b1bd370d00b30f16a8340a49d18602

      0032want 7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb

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
    uri: http://127.0.0.1:45933/alice/tb0787de-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxNzQBUEFDSwAAAAIAAAADnQ14nJ2LWwrCMBBF/7OK/AuSdJrMBKQo4kJm
        kqkt9EWJ4PKtuAPP3zmXW3dVywQuRGgzZEUl6TFKQ+iIEHySxFGONYjZeNel2lCISnGgFDVxL+gC
        eJeTlqbtVUrgVopHNPyqw7rb2zRmtY83z9uk9sJfvepPz3mdO+sxJZeogWBP7sAcdR5r1b/O5j7w
        8lTzAZJlQhflA4AVeJy7y3iXUbekKDVVwSQxyczCItUi2cgkJdHE1DDNyCTNxNLUODXF0NjEMikx
        zcTA0iw1zXii7gYAvBwQJZULeJydjMEKwjAQRO/5ir0LsqY1aUDEHjz4GWuZxUBiS1nBzzelf+Cc
        5j2YsRUgzzizcFSoiiKGlJ7aDao9+yiBQysBIk4+9ppXGkueQPev1KWALrLhDTsep7le6RRT4jT4
        rqcDt7hmazbDX2P3eGfLUmh/cT8avzgXv5ssLR+R3jhbVThkxoedJjihITAwMDYBaDAwMDA=
    headers:
      content-length:
      - '395'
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

      0032want 56dd2c2745b1bd370d00b30f16a8340a49d18602

      0032want 5d88dd03e86e9afb705310c9ed24febd5a4bd177

      0032want 7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb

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
    uri: http://127.0.0.1:45933/alice/tb0787de-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3YTVkYmM1ZmU2NjhjMGFjN2RhMjY3ZTUyNzc4
        ZjZlMzg1NGM4ZmZiMDAzNHNoYWxsb3cgNWQ4OGRkMDNlODZlOWFmYjcwNTMxMGM5ZWQyNGZlYmQ1
        YTRiZDE3NzAwMzRzaGFsbG93IDU2ZGQyYzI3NDViMWJkMzcwZDAwYjMwZjE2YTgzNDBhNDlkMTg2
        MDIwMDAxMDAwZHBhY2tmaWxlCjAxZjgBUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBBF/7OK/AuSdJrM
        BKQo4kJmkqkt9EWJ4PKtuAPP3zmXW3dVywQuRGgzZEUl6TFKQ+iIEHySxFGONYjZeNel2lCISnGg
        FDVxL+gCeJeTlqbtVUrgVopHNPyqw7rb2zRmtY83z9uk9sJfvepPz3mdO+sxJZeogWBP7sAcdR5r
        1b/O5j7w8lTzAZJlQhflA4AVeJy7y3iXUbekKDVVwSQxyczCItUi2cgkJdHE1DDNyCTNxNLUODXF
        0NjEMikxzcTA0iw1zXii7gYAvBwQJZULeJydjMEKwjAQRO/5ir0LsqY1aUDEHjz4GWuZxUBiS1nB
        zzelf+Cc5j2YsRUgzzizcFSoiiKGlJ7aDao9+yiBQysBIk4+9ppXGkueQPev1KWALrLhDTsep7le
        6RRT4jT4rqcDt7hmazbDX2P3eGfLUmh/cT8avzgXoQJ4nDM0MDAzMVFI1CupKGEwlX66P0/86Lyl
        CSG5mamOom82/e0FALa1DS2hAnicMzQwMDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l4A
        yjsO2KECeJwzNDAwMzFRSNQrqShhCFNb/eG7XsT1hcFm3UtrtxwrPvCwEADF4w6A0XUv96FcMmPe
        Xti5YkCqrmNX5TAwMDYBejAwMDA=
    headers:
      content-length:
      - '704'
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

      0032want 56dd2c2745b1bd370d00b30f16a8340a49d18602

      0032want 5d88dd03e86e9afb705310c9ed24febd5a4bd177

      0032want 7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb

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
    uri: http://127.0.0.1:45933/alice/tb0787de-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA3YTVkYmM1ZmU2NjhjMGFjN2RhMjY3ZTUyNzc4
        ZjZlMzg1NGM4ZmZiMDAzNHNoYWxsb3cgNWQ4OGRkMDNlODZlOWFmYjcwNTMxMGM5ZWQyNGZlYmQ1
        YTRiZDE3NzAwMzRzaGFsbG93IDU2ZGQyYzI3NDViMWJkMzcwZDAwYjMwZjE2YTgzNDBhNDlkMTg2
        MDIwMDAxMDAwZHBhY2tmaWxlCjAyMjMBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCMBBF/7OK/AuSdJrM
        BKQo4kJmkqkt9EWJ4PKtuAPP3zmXW3dVywQuRGgzZEUl6TFKQ+iIEHySxFGONYjZeNel2lCISnGg
        FDVxL+gCeJeTlqbtVUrgVopHNPyqw7rb2zRmtY83z9uk9sJfvepPz3mdO+sxJZeogWBP7sAcdR5r
        1b/O5j7w8lTzAZJlQhflA4AVeJy7y3iXUbekKDVVwSQxyczCItUi2cgkJdHE1DDNyCTNxNLUODXF
        0NjEMikxzcTA0iw1zXii7gYAvBwQJZULeJydjMEKwjAQRO/5ir0LsqY1aUDEHjz4GWuZxUBiS1nB
        zzelf+Cc5j2YsRUgzzizcFSoiiKGlJ7aDao9+yiBQysBIk4+9ppXGkueQPev1KWALrLhDTsep7le
        6RRT4jT4rqcDt7hmazbDX2P3eGfLUmh/cT8avzgXoQJ4nDM0MDAzMVFI1CupKGEwlX66P0/86Lyl
        CSG5mamOom82/e0FALa1DS01eJzLzcxL5QIABegBtKECeJwzNDAwMzFRSNQrqShhmMrduP3dy+AL
        AatYlzn+eBB2IvbiXgDKOw7YN3icK8lIzSwq5gIAC4YCmqECeJwzNDAwMzFRSNQrqShhCFNb/eG7
        XsT1hcFm3UtrtxwrPvCwEADF4w6ANHicy89L5QIAA94BTcnDA9xJJQK57+me6U0QugEH8P4wMDA2
        AZswMDAw
    headers:
      content-length:
      - '747'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"clean"}'
    headers:
      content-length:
      - '126'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","last_committer_date":"2027-01-04T21:30:39Z","last_author_date":"2027-01-04T21:30:39Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/b.txt?ref=clean","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/clean/b.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:45933/alice/tb0787de-1/raw/branch/clean/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/contents/b.txt?ref=clean","git":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:45933/alice/tb0787de-1/src/branch/clean/b.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/tb0787de-1/commit/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:39Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:39Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/commits/7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/git/trees/5b1745b2d5f6b05e76debc5bd53168cf269ae17b","sha":"5b1745b2d5f6b05e76debc5bd53168cf269ae17b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"clean","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '57'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","due_date":null,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","due_date":null,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3/status"}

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
    body: '{"Do":"merge","head_commit_id":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/2/merge
  response:
    body:
      string: '{"message":"User not allowed to merge PR","url":"http://127.0.0.1:45933/api/swagger"}

        '
    headers:
      content-length:
      - '86'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 405
      message: Method Not Allowed
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/2
  response:
    body:
      string: '{"id":3,"url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2","diff_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.diff","patch_url":"http://127.0.0.1:45933/alice/tb0787de-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","due_date":null,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","message":"Change\n","url":"http://127.0.0.1:45933/alice/tb0787de-1/commit/7a5dbc5fe668c0ac7da267e52778f6e3854c8ffb","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:35Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","total_count":0,"statuses":null,"repository":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb0787de-1","full_name":"alice/tb0787de-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/languages","html_url":"http://127.0.0.1:45933/alice/tb0787de-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1","link":"","ssh_url":"root@localhost:alice/tb0787de-1.git","clone_url":"http://127.0.0.1:45933/alice/tb0787de-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:34Z","updated_at":"2027-01-04T21:30:36Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3","url":"http://127.0.0.1:45933/api/v1/repos/alice/tb0787de-1/commits/85e4ddf37267facfea98ab8e8eb4434dc19e9bd3/status"}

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
version: 1
