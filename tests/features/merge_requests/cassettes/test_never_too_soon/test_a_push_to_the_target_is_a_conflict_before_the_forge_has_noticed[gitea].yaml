interactions:
- request:
    body: '{"name":"t2017179-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/user/repos
  response:
    body:
      string: '{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","last_committer_date":"2027-01-04T21:30:40Z","last_author_date":"2027-01-04T21:30:40Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:45933/alice/t2017179-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/1dacf503820bf76a6098c7463fff7eb0881d312f","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t2017179-1/commit/1dacf503820bf76a6098c7463fff7eb0881d312f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Change","files":[{"operation":"update","path":"a.txt","content":"bWluZQo="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"f1f9a2706c15be993774622e46ac33f897d3862d","last_committer_date":"2027-01-04T21:30:40Z","last_author_date":"2027-01-04T21:30:40Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:45933/alice/t2017179-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/f1f9a2706c15be993774622e46ac33f897d3862d","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t2017179-1/commit/f1f9a2706c15be993774622e46ac33f897d3862d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/1dacf503820bf76a6098c7463fff7eb0881d312f","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:40Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1dacf503820bf76a6098c7463fff7eb0881d312f","due_date":null,"created_at":"2027-01-04T21:30:41Z","updated_at":"2027-01-04T21:30:41Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","last_committer_date":"2027-01-04T21:30:41Z","last_author_date":"2027-01-04T21:30:41Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:45933/alice/t2017179-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","git":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:45933/alice/t2017179-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45933/alice/t2017179-1/commit/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:41Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:41Z"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/1dacf503820bf76a6098c7463fff7eb0881d312f","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls/1
  response:
    body:
      string: '{"id":4,"url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1dacf503820bf76a6098c7463fff7eb0881d312f","due_date":null,"created_at":"2027-01-04T21:30:41Z","updated_at":"2027-01-04T21:30:41Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:45933/alice/t2017179-1/src/commit/f1f9a2706c15be993774622e46ac33f897d3862d/a.txt","contents_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=f1f9a2706c15be993774622e46ac33f897d3862d","raw_url":"http://127.0.0.1:45933/alice/t2017179-1/raw/commit/f1f9a2706c15be993774622e46ac33f897d3862d/a.txt"}]

        '
    headers:
      content-length:
      - '433'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":16,"type":"pull_push","html_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1#issuecomment-16","pull_request_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"f1f9a2706c15be993774622e46ac33f897d3862d\"]}","created_at":"2027-01-04T21:30:41Z","updated_at":"2027-01-04T21:30:41Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

        '
    headers:
      content-length:
      - '1268'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/f1f9a2706c15be993774622e46ac33f897d3862d","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","created":"2027-01-04T21:30:40Z","html_url":"http://127.0.0.1:45933/alice/t2017179-1/commit/f1f9a2706c15be993774622e46ac33f897d3862d","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/f1f9a2706c15be993774622e46ac33f897d3862d","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:40Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/trees/f1f9a2706c15be993774622e46ac33f897d3862d","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","created":"2027-01-04T21:30:40Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/1dacf503820bf76a6098c7463fff7eb0881d312f","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits?sha=ea7cce1963afc8c51d090ab54c48028d3eb7a18b&stat=false&verification=false&files=false&page=1&limit=1&not=f1f9a2706c15be993774622e46ac33f897d3862d
  response:
    body:
      string: '[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","created":"2027-01-04T21:30:41Z","html_url":"http://127.0.0.1:45933/alice/t2017179-1/commit/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","commit":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:41Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:30:41Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/trees/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","created":"2027-01-04T21:30:41Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/git/commits/1dacf503820bf76a6098c7463fff7eb0881d312f","sha":"1dacf503820bf76a6098c7463fff7eb0881d312f","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-page:
      - '1'
      x-total:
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d/status"}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","message":"Change\n","url":"http://127.0.0.1:45933/alice/t2017179-1/commit/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: '0050ea7cce1963afc8c51d090ab54c48028d3eb7a18b HEAD symref-target:refs/heads/main

        003dea7cce1963afc8c51d090ab54c48028d3eb7a18b refs/heads/main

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

      0032want ea7cce1963afc8c51d090ab54c48028d3eb7a18b

      0032want f1f9a2706c15be993774622e46ac33f897d3862d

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
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODgBUEFDSwAAAAIAAAADnQ14nJ2MWwrCMBBF/7OK+Rckj2keIEURFzJJ
        ZmyhL0oEl2/FHXj+zoF7284MSNnHyLFYrISdEYuCqXNcjcOUSVAnz+LURjsvDUylIp120eoswZPX
        KZaA3olI4KxjNNUZK4pebVh3uE1jYXi8ad4mhgt99co/PZd17sGElI4TiwZO+kAddR5b47/G6j7Q
        8mT1AafSQgfrBIAVeJy7y3iXUbekKDVVIdHC2MDUzNgk2Tg51TzVIinN3CzJyMLcwMLC3NjQMsky
        0SwJKGuaNFE3mdFg4kQbAQMFbQMg4OJyzkjMS0/lAgA7BRSNlQt4nJ2MQQoCMRAE73nF3AUZ45rs
        gIgePPiMcenBQOLKMoLPN7I/sE9dBd2+ABQZB1bOBjM15CRyt/1oNnDMmjj1kqAa9O2PeaFLLRPo
        +tH2qqCj/vCMFbfT3E60yyIsYxyYNtwTum3FHX+Nw+1ZvGil9SV8ARl6OBGTmdxCgfqWcGiuhrgK
        xtEwjH64MDAwNgGqMDAwMA==
    headers:
      content-length:
      - '415'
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

      0032want 1dacf503820bf76a6098c7463fff7eb0881d312f

      0032want ea7cce1963afc8c51d090ab54c48028d3eb7a18b

      0032want f1f9a2706c15be993774622e46ac33f897d3862d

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
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmMWY5YTI3MDZjMTViZTk5Mzc3NDYyMmU0NmFj
        MzNmODk3ZDM4NjJkMDAzNHNoYWxsb3cgZWE3Y2NlMTk2M2FmYzhjNTFkMDkwYWI1NGM0ODAyOGQz
        ZWI3YTE4YjAwMzRzaGFsbG93IDFkYWNmNTAzODIwYmY3NmE2MDk4Yzc0NjNmZmY3ZWIwODgxZDMx
        MmYwMDAxMDAwZHBhY2tmaWxlCjAyMGMBUEFDSwAAAAIAAAAGnQ14nJ2MWwrCMBBF/7OK+Rckj2ke
        IEURFzJJZmyhL0oEl2/FHXj+zoF7284MSNnHyLFYrISdEYuCqXNcjcOUSVAnz+LURjsvDUylIp12
        0eoswZPXKZaA3olI4KxjNNUZK4pebVh3uE1jYXi8ad4mhgt99co/PZd17sGElI4TiwZO+kAddR5b
        47/G6j7Q8mT1AafSQgeVC3icnYxBCgIxEATvecXcBRnjmuyAiB48+Ixx6cFA4soygs83sj+wT10F
        3b4AFBkHVs4GMzXkJHK3/Wg2cMyaOPWSoBr07Y95oUstE+j60faqoKP+8IwVt9PcTrTLIixjHJg2
        3BO6bcUdf43D7Vm8aKX1JXwBGXo4EesEgQ94nLvLeJdRt6QoNVUh0cLYwNTM2CTZODnVPNUiKc3c
        LMnIwtzAwsLc2NAyyTLRLAkoa5o0UTeZ0WDiRBsBAwVtAyDg4nLOSMxLT+UCADsFFI2hAnicMzQw
        MDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l4AyjsO2KECeJwzNDAwMzFRSNQrqShhCFNb
        /eG7XsT1hcFm3UtrtxwrPvCwEADF4w6AoQJ4nDM0MDAzMVFI1CupKGEwlX66P0/86LylCSG5mamO
        om82/e0FALa1DS0S4IXHLd0NFuNzcroUqWoPEot1MDAwNgFjMDAwMA==
    headers:
      content-length:
      - '724'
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

      0032want f1f9a2706c15be993774622e46ac33f897d3862d

      0032want 1dacf503820bf76a6098c7463fff7eb0881d312f

      0032want ea7cce1963afc8c51d090ab54c48028d3eb7a18b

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
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBlYTdjY2UxOTYzYWZjOGM1MWQwOTBhYjU0YzQ4
        MDI4ZDNlYjdhMThiMDAzNHNoYWxsb3cgMWRhY2Y1MDM4MjBiZjc2YTYwOThjNzQ2M2ZmZjdlYjA4
        ODFkMzEyZjAwMzRzaGFsbG93IGYxZjlhMjcwNmMxNWJlOTkzNzc0NjIyZTQ2YWMzM2Y4OTdkMzg2
        MmQwMDAxMDAwZHBhY2tmaWxlCjAyMzcBUEFDSwAAAAIAAAAJnQ14nJ2MWwrCMBBF/7OK+Rckj2ke
        IEURFzJJZmyhL0oEl2/FHXj+zoF7284MSNnHyLFYrISdEYuCqXNcjcOUSVAnz+LURjsvDUylIp12
        0eoswZPXKZaA3olI4KxjNNUZK4pebVh3uE1jYXi8ad4mhgt99co/PZd17sGElI4TiwZO+kAddR5b
        47/G6j7Q8mT1AafSQgfrBIAVeJy7y3iXUbekKDVVIdHC2MDUzNgk2Tg51TzVIinN3CzJyMLcwMLC
        3NjQMsky0SwJKGuaNFE3mdFg4kQbAQMFbQMg4OJyzkjMS0/lAgA7BRSNlQt4nJ2MQQoCMRAE73nF
        3AUZ45rsgIgePPiMcenBQOLKMoLPN7I/sE9dBd2+ABQZB1bOBjM15CRyt/1oNnDMmjj1kqAa9O2P
        eaFLLRPo+tH2qqCj/vCMFbfT3E60yyIsYxyYNtwTum3FHX+Nw+1ZvGil9SV8ARl6OBGhAnicMzQw
        MDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l4AyjsO2Dd4nCvJSM0sKuYCAAuGApqhAnic
        MzQwMDMxUUjUK6koYTCVfro/T/zovKUJIbmZqY6ibzb97QUAtrUNLTV4nMvNzEvlAgAF6AG0oQJ4
        nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LAQAMXjDoA0eJzLz0vlAgAD3gFNLGIW
        Z4xJF0GTjcAkS6JxEZtB+TAwMDYBvTAwMDA=
    headers:
      content-length:
      - '767'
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":4,"url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:45933/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","repo_id":4,"repo":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"1dacf503820bf76a6098c7463fff7eb0881d312f","due_date":null,"created_at":"2027-01-04T21:30:41Z","updated_at":"2027-01-04T21:30:41Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/branch_protections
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"ea7cce1963afc8c51d090ab54c48028d3eb7a18b","message":"Change\n","url":"http://127.0.0.1:45933/alice/t2017179-1/commit/ea7cce1963afc8c51d090ab54c48028d3eb7a18b","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:30:41Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"f1f9a2706c15be993774622e46ac33f897d3862d","total_count":0,"statuses":null,"repository":{"id":4,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45933/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45933/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:30:22Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:45933/alice/t2017179-1","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:45933/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:30:40Z","updated_at":"2027-01-04T21:30:41Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d","url":"http://127.0.0.1:45933/api/v1/repos/alice/t2017179-1/commits/f1f9a2706c15be993774622e46ac33f897d3862d/status"}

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
    uri: http://127.0.0.1:45933/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: '0050ea7cce1963afc8c51d090ab54c48028d3eb7a18b HEAD symref-target:refs/heads/main

        003dea7cce1963afc8c51d090ab54c48028d3eb7a18b refs/heads/main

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
version: 1
