interactions:
- request:
    body: '{"name":"t2017179-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41921/api/v1/user/repos
  response:
    body:
      string: '{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","last_committer_date":"2027-01-04T18:25:49Z","last_author_date":"2027-01-04T18:25:49Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41921/alice/t2017179-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/bdf952f495b8ae1eb9968cb41356888cedacbad1","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2017179-1/commit/bdf952f495b8ae1eb9968cb41356888cedacbad1","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","last_committer_date":"2027-01-04T18:25:49Z","last_author_date":"2027-01-04T18:25:49Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:41921/alice/t2017179-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2017179-1/commit/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/bdf952f495b8ae1eb9968cb41356888cedacbad1","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls
  response:
    body:
      string: '{"id":15,"url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bdf952f495b8ae1eb9968cb41356888cedacbad1","due_date":null,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","last_committer_date":"2027-01-04T18:25:50Z","last_author_date":"2027-01-04T18:25:50Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:41921/alice/t2017179-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:41921/alice/t2017179-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/8162b7f59e827dc5f34afbf1ca9f534888876908","sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41921/alice/t2017179-1/commit/8162b7f59e827dc5f34afbf1ca9f534888876908","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:50Z"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/bdf952f495b8ae1eb9968cb41356888cedacbad1","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls/1
  response:
    body:
      string: '{"id":15,"url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bdf952f495b8ae1eb9968cb41356888cedacbad1","due_date":null,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/issues/1/timeline?page=1&limit=50
  response:
    body:
      string: '[{"id":47,"type":"pull_push","html_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1#issuecomment-47","pull_request_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","issue_url":"","user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"body":"{\"is_force_push\":false,\"commit_ids\":[\"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246\"]}","created_at":"2027-01-04T18:25:50Z","updated_at":"2027-01-04T18:25:50Z","old_project_id":0,"project_id":0,"old_milestone":null,"milestone":null,"tracked_time":null,"old_title":"","new_title":"","old_ref":"","new_ref":"","ref_issue":null,"ref_comment":null,"ref_action":"none","ref_commit_sha":"","review_id":0,"label":null,"assignee":null,"assignee_team":null,"removed_assignee":false,"resolve_doer":null,"dependent_issue":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls/1/files?page=1&limit=30
  response:
    body:
      string: '[{"filename":"a.txt","status":"changed","additions":1,"deletions":1,"changes":2,"html_url":"http://127.0.0.1:41921/alice/t2017179-1/src/commit/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/a.txt","contents_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/contents/a.txt?ref=b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","raw_url":"http://127.0.0.1:41921/alice/t2017179-1/raw/commit/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/a.txt"}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","total_count":0,"statuses":null,"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/status"}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits?sha=8162b7f59e827dc5f34afbf1ca9f534888876908&stat=false&verification=false&files=false&page=1&limit=1&not=b2d46ec00daf8ffbcd6e92290d538d5bf50d3246
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/8162b7f59e827dc5f34afbf1ca9f534888876908","sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","created":"2027-01-04T18:25:50Z","html_url":"http://127.0.0.1:41921/alice/t2017179-1/commit/8162b7f59e827dc5f34afbf1ca9f534888876908","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/8162b7f59e827dc5f34afbf1ca9f534888876908","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:50Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/trees/8162b7f59e827dc5f34afbf1ca9f534888876908","sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","created":"2027-01-04T18:25:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/bdf952f495b8ae1eb9968cb41356888cedacbad1","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls/1/commits?page=1&limit=50&verification=false&files=false
  response:
    body:
      string: '[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","created":"2027-01-04T18:25:49Z","html_url":"http://127.0.0.1:41921/alice/t2017179-1/commit/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","commit":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:25:49Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/trees/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","created":"2027-01-04T18:25:49Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/git/commits/bdf952f495b8ae1eb9968cb41356888cedacbad1","sha":"bdf952f495b8ae1eb9968cb41356888cedacbad1","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":{"total":2,"additions":1,"deletions":1}}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8162b7f59e827dc5f34afbf1ca9f534888876908","message":"Change\n","url":"http://127.0.0.1:41921/alice/t2017179-1/commit/8162b7f59e827dc5f34afbf1ca9f534888876908","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: '00508162b7f59e827dc5f34afbf1ca9f534888876908 HEAD symref-target:refs/heads/main

        003d8162b7f59e827dc5f34afbf1ca9f534888876908 refs/heads/main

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

      0032want 8162b7f59e827dc5f34afbf1ca9f534888876908

      0032want b2d46ec00daf8ffbcd6e92290d538d5bf50d3246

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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOGEBUEFDSwAAAAIAAAADnQ14nJ2MXQrCMBCE33OKfRckaTbtLogo4kE2
        ycYW+keJ4PFt8QbO2zd8M3VTBZTYEimlBrNgcKXBghy8ZueRoxS03GrxZpVN5woxFw7NoUQSdRqZ
        W0oRnQ/7DyXNkqJkZ+Rd+2WD+zgkhedHpnVUuMiBN/3hOS3TFVzHbKlzwcLJ7jF7Ow216l9j8+hl
        fqn5AhjXQs/tBIAVeJy7y3iXUbekKDVVIdHC2MDUzNgk2Tg51TzVIinN3CzJyMLcwMLC3NjQMsky
        0SwJKGuaNFE3icnEcuJEa0ETSwVtAyDg4nLOSMxLT+UCAGS3FQeVC3icnYzBCsIwEETv+Yq9C7Kt
        NemCiB48+BlrmcVAYktZwc830j9wTvMezPgKUM84snIymKkhRZGHHUazgfukkWMrEapB3/6cV7qW
        PIFuH61LAZ30hxdsuJ/meqYuifCYukFoxy2h2Zrd8dc43F/ZsxbaXsIXG/Y4Hcbt/VezsSIaI0vT
        2LeJpxVdaPowMDA2AdwwMDAw
    headers:
      content-length:
      - '417'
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

      0032want 8162b7f59e827dc5f34afbf1ca9f534888876908

      0032want b2d46ec00daf8ffbcd6e92290d538d5bf50d3246

      0032want bdf952f495b8ae1eb9968cb41356888cedacbad1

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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBiZGY5NTJmNDk1YjhhZTFlYjk5NjhjYjQxMzU2
        ODg4Y2VkYWNiYWQxMDAzNHNoYWxsb3cgYjJkNDZlYzAwZGFmOGZmYmNkNmU5MjI5MGQ1MzhkNWJm
        NTBkMzI0NjAwMzRzaGFsbG93IDgxNjJiN2Y1OWU4MjdkYzVmMzRhZmJmMWNhOWY1MzQ4ODg4NzY5
        MDgwMDAxMDAwZHBhY2tmaWxlCjAyMGUBUEFDSwAAAAIAAAAGnQ14nJ2MXQrCMBCE33OKfRckaTbt
        Logo4kE2ycYW+keJ4PFt8QbO2zd8M3VTBZTYEimlBrNgcKXBghy8ZueRoxS03GrxZpVN5woxFw7N
        oUQSdRqZW0oRnQ/7DyXNkqJkZ+Rd+2WD+zgkhedHpnVUuMiBN/3hOS3TFVzHbKlzwcLJ7jF7Ow21
        6l9j8+hlfqn5AhjXQs/tBIAVeJy7y3iXUbekKDVVIdHC2MDUzNgk2Tg51TzVIinN3CzJyMLcwMLC
        3NjQMsky0SwJKGuaNFE3icnEcuJEa0ETSwVtAyDg4nLOSMxLT+UCAGS3FQeVC3icnYzBCsIwEETv
        +Yq9C7KtNemCiB48+BlrmcVAYktZwc830j9wTvMezPgKUM84snIymKkhRZGHHUazgfukkWMrEapB
        3/6cV7qWPIFuH61LAZ30hxdsuJ/meqYuifCYukFoxy2h2Zrd8dc43F/ZsxbaXsIXG/Y4HaECeJwz
        NDAwMzFRSNQrqShhmMrduP3dy+ALAatYlzn+eBB2IvbiXgDKOw7YoQJ4nDM0MDAzMVFI1CupKGEw
        lX66P0/86LylCSG5mamOom82/e0FALa1DS2hAnicMzQwMDMxUUjUK6koYQhTW/3hu17E9YXBZt1L
        a7ccKz7wsBAAxeMOgHbAdpUsWJyYTzMzWWFqWKAVah8wMDA2AaYwMDAw
    headers:
      content-length:
      - '726'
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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/git-upload-pack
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":15,"url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1","diff_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.diff","patch_url":"http://127.0.0.1:41921/alice/t2017179-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"8162b7f59e827dc5f34afbf1ca9f534888876908","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"bdf952f495b8ae1eb9968cb41356888cedacbad1","due_date":null,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/branch_protections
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"8162b7f59e827dc5f34afbf1ca9f534888876908","message":"Change\n","url":"http://127.0.0.1:41921/alice/t2017179-1/commit/8162b7f59e827dc5f34afbf1ca9f534888876908","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:25:50Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","total_count":0,"statuses":null,"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41921/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41921/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:25:04Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2017179-1","full_name":"alice/t2017179-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/languages","html_url":"http://127.0.0.1:41921/alice/t2017179-1","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1","link":"","ssh_url":"root@localhost:alice/t2017179-1.git","clone_url":"http://127.0.0.1:41921/alice/t2017179-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:25:49Z","updated_at":"2027-01-04T18:25:50Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246","url":"http://127.0.0.1:41921/api/v1/repos/alice/t2017179-1/commits/b2d46ec00daf8ffbcd6e92290d538d5bf50d3246/status"}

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
    uri: http://127.0.0.1:41921/alice/t2017179-1.git/git-upload-pack
  response:
    body:
      string: '00508162b7f59e827dc5f34afbf1ca9f534888876908 HEAD symref-target:refs/heads/main

        003d8162b7f59e827dc5f34afbf1ca9f534888876908 refs/heads/main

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
