interactions:
- request:
    body: '{"name":"tb5bd24b-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:36401/api/v1/user/repos
  response:
    body:
      string: '{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:27Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","last_committer_date":"2027-01-04T21:16:27Z","last_author_date":"2027-01-04T21:16:27Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","sha":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:27Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:27Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/collaborators/bob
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"0134c5291aca0dd24fb552fbf013914f933e70da","last_committer_date":"2027-01-04T21:16:28Z","last_author_date":"2027-01-04T21:16:28Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=clash","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/clash/a.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/raw/branch/clash/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=clash","git":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/clash/a.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/0134c5291aca0dd24fb552fbf013914f933e70da","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/0134c5291aca0dd24fb552fbf013914f933e70da","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:28Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","sha":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","last_committer_date":"2027-01-04T21:16:29Z","last_author_date":"2027-01-04T21:16:29Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=drafted","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/drafted/a.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/raw/branch/drafted/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=drafted","git":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/drafted/a.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/db38d55e481c84e856a8d45b0e4f86848a6e04ba","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/db38d55e481c84e856a8d45b0e4f86848a6e04ba","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:29Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","sha":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","last_committer_date":"2027-01-04T21:16:29Z","last_author_date":"2027-01-04T21:16:29Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/a.txt?ref=main","git":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:29Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:29Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","sha":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":9,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:30Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":10,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":true,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","last_committer_date":"2027-01-04T21:16:31Z","last_author_date":"2027-01-04T21:16:31Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:36401/alice/tb5bd24b-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:31Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T21:16:31Z"},"parents":[{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/commits/5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/git/trees/5b1745b2d5f6b05e76debc5bd53168cf269ae17b","sha":"5b1745b2d5f6b05e76debc5bd53168cf269ae17b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls
  response:
    body:
      string: '{"id":11,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","due_date":null,"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/statuses/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7
  response:
    body:
      string: '{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/statuses/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews
  response:
    body:
      string: '{"id":6,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3#issuecomment-34","pull_request_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":11,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","due_date":null,"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","closed_at":null,"pin_order":0},{"id":10,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:31Z","closed_at":null,"pin_order":0},{"id":9,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:30Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/branch_protections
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":6,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3#issuecomment-34","pull_request_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/issues/1/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls/1/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/issues/3/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/db38d55e481c84e856a8d45b0e4f86848a6e04ba/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","total_count":0,"statuses":null,"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/db38d55e481c84e856a8d45b0e4f86848a6e04ba","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/db38d55e481c84e856a8d45b0e4f86848a6e04ba/status"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/0134c5291aca0dd24fb552fbf013914f933e70da/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","total_count":0,"statuses":null,"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/0134c5291aca0dd24fb552fbf013914f933e70da","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/0134c5291aca0dd24fb552fbf013914f933e70da/status"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","message":"Change\n","url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:16:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/statuses/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z"}],"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7/status"}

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
    headers:
      git-protocol:
      - version=2
    method: GET
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: '00505a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e HEAD symref-target:refs/heads/main

        003d5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e refs/heads/main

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

      0032want 0134c5291aca0dd24fb552fbf013914f933e70da

      0032want 5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e

      0032want db38d55e481c84e856a8d45b0e4f86848a6e04ba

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
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxOTgBUEFDSwAAAAIAAAAEnQ14nJ2LWwrCMBBF/7OK/AvSZKZtBkQUcSE3
        ycQW7IMSweVbcQeev3Mut26qlhG7EDQkzxncuuK5sLSk2RFLROFGOi1kVmw6V4uekVBIUyRJGWC3
        7xQTxEVPbfQoTe6cwasOy2avzzGpvb8xrU+1J3z1oj89pmU6W9eLNNJTEHtodsxep7FW/etsbgPm
        h5oPSKFDIOUDgBR4nLvLeJdRt6QoNVUh0cLYwNTM2CTZODnVPNUiKc3cLMnIwtzAwsLc2NAyyTLR
        LAkoa5o0UXcDALCWD5zsAUB4nLvLeJdxwgRGi4kTbQQsFLQNgICLyzkjMS89lQsAhFoIK5ULeJyd
        jMEKwjAQRO/5ir0Lsraa7YKIPfTgZ6xlFgOJlRLBzzfSP3BO8x7M1BWgjnFiY3G4m0Oi6t37wf3I
        nVjk2EqEWbB3fSwrjTnNoOlj5ZVBZ/vhFRvu56Vc6CCqrNIPQjtuCc2WVCv+GofbM9VkmbaX8AUe
        Lzgn5yDmjeZQ5tcaSMJzpxivM/nuGDAwMDYBETAwMDA=
    headers:
      content-length:
      - '431'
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

      0032want 0134c5291aca0dd24fb552fbf013914f933e70da

      0032want 5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e

      0032want db38d55e481c84e856a8d45b0e4f86848a6e04ba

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
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBkYjM4ZDU1ZTQ4MWM4NGU4NTZhOGQ0NWIwZTRm
        ODY4NDhhNmUwNGJhMDAzNHNoYWxsb3cgNWE3NGYxZjJiMWM4NTA5YWVmNGUxYjI2YjA2YmEyNWU4
        Y2UxYTg5ZTAwMzRzaGFsbG93IDAxMzRjNTI5MWFjYTBkZDI0ZmI1NTJmYmYwMTM5MTRmOTMzZTcw
        ZGEwMDAxMDAwZHBhY2tmaWxlCjAxNzYBUEFDSwAAAAIAAAAFnQ14nJ2LWwrCMBBF/7OK/AvSZKZt
        BkQUcSE3ycQW7IMSweVbcQeev3Mut26qlhG7EDQkzxncuuK5sLSk2RFLROFGOi1kVmw6V4uekVBI
        UyRJGWC37xQTxEVPbfQoTe6cwasOy2avzzGpvb8xrU+1J3z1oj89pmU6W9eLNNJTEHtodsxep7FW
        /etsbgPmh5oPSKFDIOUDgBR4nLvLeJdRt6QoNVUh0cLYwNTM2CTZODnVPNUiKc3cLMnIwtzAwsLc
        2NAyyTLRLAkoa5o0UXcDALCWD5zsAUB4nLvLeJdxwgRGi4kTbQQsFLQNgICLyzkjMS89lQsAhFoI
        K6ECeJwzNDAwMzFRSNQrqShhmMrduP3dy+ALAatYlzn+eBB2IvbiXgDKOw7YoQJ4nDM0MDAzMVFI
        1CupKGEwlX66P0/86LylCSG5mamOom82/e0FALa1DS0dg4cjxD6kPF95EMcnRoJmwyrPMDAwNgGR
        MDAwMA==
    headers:
      content-length:
      - '574'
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

      0032want a74acaf3ecb39cdaa4196e3bca91b235b2af0d61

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
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBhNzRhY2FmM2VjYjM5Y2RhYTQxOTZlM2JjYTkx
        YjIzNWIyYWYwZDYxMDAwMTAwMGRwYWNrZmlsZQowMGNhAVBBQ0sAAAACAAAAApULeJydjMEKwjAQ
        RO/5ir0Lsraa7YKIPfTgZ6xlFgOJlRLBzzfSP3BO8x7M1BWgjnFiY3G4m0Oi6t37wf3InVjk2EqE
        WbB3fSwrjTnNoOlj5ZVBZ/vhFRvu56Vc6CCqrNIPQjtuCc2WVCv+GofbM9VkmbaX8AUeLzgnoQJ4
        nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3HCs+8LAQAMXjDoBha+EBOIa5Isw/72LvK5oO
        nb5SMDAwNgGaMDAwMA==
    headers:
      content-length:
      - '298'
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

      0032want db38d55e481c84e856a8d45b0e4f86848a6e04ba

      0032want a74acaf3ecb39cdaa4196e3bca91b235b2af0d61

      0032want 5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e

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
    uri: http://127.0.0.1:36401/alice/tb5bd24b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyA1YTc0ZjFmMmIxYzg1MDlhZWY0ZTFiMjZiMDZi
        YTI1ZThjZTFhODllMDAzNHNoYWxsb3cgYTc0YWNhZjNlY2IzOWNkYWE0MTk2ZTNiY2E5MWIyMzVi
        MmFmMGQ2MTAwMzRzaGFsbG93IGRiMzhkNTVlNDgxYzg0ZTg1NmE4ZDQ1YjBlNGY4Njg0OGE2ZTA0
        YmEwMDAxMDAwZHBhY2tmaWxlCjAyMjIBUEFDSwAAAAIAAAAJnQ14nJ2LWwrCQAxF/2cV+Rdkpmln
        JiBFEReSpKkt9EUZweVbcQeev3Mut+xmwBl9E7FWVEuWpU9Rqpx8zgkDCXGUY23EbbzbUoBTzco9
        mgqSdsx1oGgoyhSkwkYq7n0Xg+NXGdYdbtOoBo83z9tkcOGvXu2nZ13nFkIi8pQwE5z8gTvqPJZi
        f53dfeDlae4D4HdCl+UDgBR4nLvLeJdRt6QoNVXBJDHJzMIi1SLZyCQl0cTUMM3IJM3E0tQ4NcXQ
        2MQyKTHNxMDSLDXNeKLuBgC8HBAllQt4nJ2MwQrCMBBE7/mKvQuytprtgog99OBnrGUWA4mVEsHP
        N9I/cE7zHszUFaCOcWJjcbibQ6Lq3fvB/cidWOTYSoRZsHd9LCuNOc2g6WPllUFn++EVG+7npVzo
        IKqs0g9CO24JzZZUK/4ah9sz1WSZtpfwBR4vOCehAnicMzQwMDMxUUjUK6koYTCVfro/T/zovKUJ
        IbmZqY6ibzb97QUAtrUNLTV4nMvNzEvlAgAF6AG0oQJ4nDM0MDAzMVFI1CupKGGYyt24/d3L4AsB
        q1iXOf54EHYi9uJeAMo7Dtg3eJwryUjNLCrmAgALhgKaoQJ4nDM0MDAzMVFI1CupKGEIU1v94bte
        xPWFwWbdS2u3HCs+8LAQAMXjDoA0eJzLz0vlAgAD3gFNDysOT4bzriNTPThABZssY0SpozAwMDYB
        wTAwMDA=
    headers:
      content-length:
      - '746'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=50
  response:
    body:
      string: '[{"id":11,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","due_date":null,"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","closed_at":null,"pin_order":0},{"id":10,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:31Z","closed_at":null,"pin_order":0},{"id":9,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:30Z","closed_at":null,"pin_order":0}]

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/branch_protections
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/issues/3/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls/3/reviews?page=1&limit=50
  response:
    body:
      string: '[{"id":6,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"team":null,"state":"APPROVED","body":"","commit_id":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","stale":false,"official":true,"dismissed":false,"comments_count":0,"submitted_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3#issuecomment-34","pull_request_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3"}]

        '
    headers:
      content-length:
      - '929'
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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7/status?page=1&limit=50
  response:
    body:
      string: '{"state":"success","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","total_count":1,"statuses":[{"id":1,"status":"success","target_url":"","description":"","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/statuses/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","context":"ci","creator":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z"}],"repository":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:30Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/commits/6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7/status"}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","message":"Change\n","url":"http://127.0.0.1:36401/alice/tb5bd24b-1/commit/5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T21:16:29Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/pulls?state=open&page=1&limit=23
  response:
    body:
      string: '[{"id":11,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","number":3,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Ready","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":[{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:36401/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:36401/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"}],"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"review_comments":1,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/3.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"6ba28cc08dbf2fdfbd6bb68f0e20faaa7268b3e7","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","due_date":null,"created_at":"2027-01-04T21:16:32Z","updated_at":"2027-01-04T21:16:32Z","closed_at":null,"pin_order":0},{"id":10,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"WIP:
        D","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":true,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/2.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"drafted","ref":"drafted","sha":"db38d55e481c84e856a8d45b0e4f86848a6e04ba","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:31Z","closed_at":null,"pin_order":0},{"id":9,"url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"open","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1","diff_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.diff","patch_url":"http://127.0.0.1:36401/alice/tb5bd24b-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"5a74f1f2b1c8509aef4e1b26b06ba25e8ce1a89e","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clash","ref":"clash","sha":"0134c5291aca0dd24fb552fbf013914f933e70da","repo_id":14,"repo":{"id":14,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:36401/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:36401/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T21:15:36Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tb5bd24b-1","full_name":"alice/tb5bd24b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":31,"language":"","languages_url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1/languages","html_url":"http://127.0.0.1:36401/alice/tb5bd24b-1","url":"http://127.0.0.1:36401/api/v1/repos/alice/tb5bd24b-1","link":"","ssh_url":"root@localhost:alice/tb5bd24b-1.git","clone_url":"http://127.0.0.1:36401/alice/tb5bd24b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":3,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T21:16:27Z","updated_at":"2027-01-04T21:16:33Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a74acaf3ecb39cdaa4196e3bca91b235b2af0d61","due_date":null,"created_at":"2027-01-04T21:16:30Z","updated_at":"2027-01-04T21:16:30Z","closed_at":null,"pin_order":0}]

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
