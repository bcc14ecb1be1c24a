interactions:
- request:
    body: '{"name":"t910b94f-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41307/api/v1/user/repos
  response:
    body:
      string: '{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:07Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","last_committer_date":"2027-01-04T14:46:07Z","last_author_date":"2027-01-04T14:46:07Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:41307/alice/t910b94f-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","sha":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/commit/612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:07Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:07Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/collaborators/bob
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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"351be5bf6e17c59ea560546d69654115ecb2fd8d","last_commit_sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","last_committer_date":"2027-01-04T14:46:09Z","last_author_date":"2027-01-04T14:46:09Z","type":"file","size":5,"encoding":"base64","content":"bWluZQo=","target":null,"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=feature","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/feature/a.txt","git_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","download_url":"http://127.0.0.1:41307/alice/t910b94f-1/raw/branch/feature/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=feature","git":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/351be5bf6e17c59ea560546d69654115ecb2fd8d","html":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/feature/a.txt"}}],"commit":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/commit/f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:09Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:09Z"},"parents":[{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","sha":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/trees/a8305634c3ce7e8bf76b2870887319b9a6b6345b","sha":"a8305634c3ce7e8bf76b2870887319b9a6b6345b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"950b81b7eee953d050aa05a641f8e056c85dd1bd","last_commit_sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","last_committer_date":"2027-01-04T14:46:10Z","last_author_date":"2027-01-04T14:46:10Z","type":"file","size":7,"encoding":"base64","content":"dGhlaXJzCg==","target":null,"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","download_url":"http://127.0.0.1:41307/alice/t910b94f-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/a.txt?ref=main","git":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/950b81b7eee953d050aa05a641f8e056c85dd1bd","html":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/68f55ab35c1f7e7472ec2ff174eff786a95acb9e","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/commit/68f55ab35c1f7e7472ec2ff174eff786a95acb9e","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:10Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:10Z"},"parents":[{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","sha":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/trees/4ab688e8c24da451f24f4953ed1349baf4096ef3","sha":"4ab688e8c24da451f24f4953ed1349baf4096ef3","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:11Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/1
  response:
    body:
      string: '{"id":13,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":1,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/1.patch","mergeable":false,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"f99379137f1cd7a9b3bea765c2b3f5b3b216c76b","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"612ddcfbbb951f7ad9ba8435f8247a8de0821a2e","due_date":null,"created_at":"2027-01-04T14:46:12Z","updated_at":"2027-01-04T14:46:12Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/alice/t910b94f-1.git/info/refs?service=git-upload-pack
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
    uri: http://127.0.0.1:41307/alice/t910b94f-1.git/git-upload-pack
  response:
    body:
      string: '005068f55ab35c1f7e7472ec2ff174eff786a95acb9e HEAD symref-target:refs/heads/main

        003d68f55ab35c1f7e7472ec2ff174eff786a95acb9e refs/heads/main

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

      0032want 68f55ab35c1f7e7472ec2ff174eff786a95acb9e

      0032want f99379137f1cd7a9b3bea765c2b3f5b3b216c76b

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
    uri: http://127.0.0.1:41307/alice/t910b94f-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxODgBUEFDSwAAAAIAAAADnQ14nJ2LWwrCMBBF/7OK+Rckj2mTASmKuJBJ
        MrGFvigRXL4Rd+D9O5dz6iECyLEPQUKymBk7UywWpM5JNg4pckFNvRSndj5krdAbm3MqMUZqsufc
        nICuK8Gi55BFB2vYiuJXHbcDbvOUBB5vXvZZ4MJfvMoPz2lbBjCeSHtHXsNJt6n2LlOt8les7iOv
        T1Ef/gRClu0EgBR4nLvLeJdRt6QoNVUh0cLYwNTM2CTZODnVPNUiKc3cLMnIwtzAwsLc2NAyyTLR
        LAkoa5o0UTeJycxy4kRrQTNLBW0DIODics5IzEtP5QIAZQcVC5ULeJydjEEKwkAMRfdziuwFia0m
        BkTahQuPEUuCAzO2lAge35HewL/678H/sZpBh3ZCRXZzVzcmkYf3Z/cjdqyE1AqZatJ3POcVxpIn
        g9tH61IMLvrDwTbcT3O9woFFkHshhh22pGZrjrC/xun+ypG1wPaSvh1BOCPFwn8Lp+mjZBWOJEEz
        Wa3p3tuQMDAwNgEsMDAwMA==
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

      0032want 612ddcfbbb951f7ad9ba8435f8247a8de0821a2e

      0032want 68f55ab35c1f7e7472ec2ff174eff786a95acb9e

      0032want f99379137f1cd7a9b3bea765c2b3f5b3b216c76b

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
    uri: http://127.0.0.1:41307/alice/t910b94f-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAxMXNoYWxsb3ctaW5mbwowMDM0c2hhbGxvdyBmOTkzNzkxMzdmMWNkN2E5YjNiZWE3NjVjMmIz
        ZjViM2IyMTZjNzZiMDAzNHNoYWxsb3cgNjhmNTVhYjM1YzFmN2U3NDcyZWMyZmYxNzRlZmY3ODZh
        OTVhY2I5ZTAwMzRzaGFsbG93IDYxMmRkY2ZiYmI5NTFmN2FkOWJhODQzNWY4MjQ3YThkZTA4MjFh
        MmUwMDAxMDAwZHBhY2tmaWxlCjAyMGMBUEFDSwAAAAIAAAAGnQ14nJ2LWwrCMBBF/7OK+Rckj2mT
        ASmKuJBJMrGFvigRXL4Rd+D9O5dz6iECyLEPQUKymBk7UywWpM5JNg4pckFNvRSndj5krdAbm3Mq
        MUZqsufcnICuK8Gi55BFB2vYiuJXHbcDbvOUBB5vXvZZ4MJfvMoPz2lbBjCeSHtHXsNJt6n2LlOt
        8les7iOvT1Ef/gRClu0EgBR4nLvLeJdRt6QoNVUh0cLYwNTM2CTZODnVPNUiKc3cLMnIwtzAwsLc
        2NAyyTLRLAkoa5o0UTeJycxy4kRrQTNLBW0DIODics5IzEtP5QIAZQcVC5ULeJydjEEKwkAMRfdz
        iuwFia0mBkTahQuPEUuCAzO2lAge35HewL/678H/sZpBh3ZCRXZzVzcmkYf3Z/cjdqyE1AqZatJ3
        POcVxpIng9tH61IMLvrDwTbcT3O9woFFkHshhh22pGZrjrC/xun+ypG1wPaSvh1BOCOhAnicMzQw
        MDMxUUjUK6koYZjK3bj93cvgCwGrWJc5/ngQdiL24l4AyjsO2KECeJwzNDAwMzFRSNQrqShhMJV+
        uj9P/Oi8pQkhuZmpjqJvNv3tBQC2tQ0toQJ4nDM0MDAzMVFI1CupKGEIU1v94btexPWFwWbdS2u3
        HCs+8LAQAMXjDoDJtIHMF/ZHmQYjbtRMtH1suw6dMDAwNgGHMDAwMA==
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
    uri: http://127.0.0.1:41307/alice/t910b94f-1.git/git-upload-pack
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
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"clean"}'
    headers:
      content-length:
      - '126'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","last_committer_date":"2027-01-04T14:46:18Z","last_author_date":"2027-01-04T14:46:18Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/b.txt?ref=clean","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/clean/b.txt","git_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:41307/alice/t910b94f-1/raw/branch/clean/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/contents/b.txt?ref=clean","git":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:41307/alice/t910b94f-1/src/branch/clean/b.txt"}}],"commit":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/c148f756e31cefbc86dd294cf007f4d5f650ba52","sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:41307/alice/t910b94f-1/commit/c148f756e31cefbc86dd294cf007f4d5f650ba52","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T14:46:18Z"},"parents":[{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/commits/68f55ab35c1f7e7472ec2ff174eff786a95acb9e","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/git/trees/5b1745b2d5f6b05e76debc5bd53168cf269ae17b","sha":"5b1745b2d5f6b05e76debc5bd53168cf269ae17b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:13Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","due_date":null,"created_at":"2027-01-04T14:46:20Z","updated_at":"2027-01-04T14:46:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/2
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","due_date":null,"created_at":"2027-01-04T14:46:20Z","updated_at":"2027-01-04T14:46:21Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"Do":"merge","head_commit_id":"c148f756e31cefbc86dd294cf007f4d5f650ba52"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/2/merge
  response:
    body:
      string: '{"message":"User not allowed to merge PR","url":"http://127.0.0.1:41307/api/swagger"}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/2
  response:
    body:
      string: '{"id":14,"url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2","diff_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.diff","patch_url":"http://127.0.0.1:41307/alice/t910b94f-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"clean","ref":"clean","sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","repo_id":13,"repo":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","due_date":null,"created_at":"2027-01-04T14:46:20Z","updated_at":"2027-01-04T14:46:21Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/pulls/2/reviews?page=1&limit=50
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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/issues/2/dependencies?page=1&limit=50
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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/branches/main
  response:
    body:
      string: '{"name":"main","commit":{"id":"68f55ab35c1f7e7472ec2ff174eff786a95acb9e","message":"Change\n","url":"http://127.0.0.1:41307/alice/t910b94f-1/commit/68f55ab35c1f7e7472ec2ff174eff786a95acb9e","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T14:46:10Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":false,"user_can_merge":false,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/commits/c148f756e31cefbc86dd294cf007f4d5f650ba52/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"c148f756e31cefbc86dd294cf007f4d5f650ba52","total_count":0,"statuses":null,"repository":{"id":13,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:41307/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:41307/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T14:43:11Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t910b94f-1","full_name":"alice/t910b94f-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/languages","html_url":"http://127.0.0.1:41307/alice/t910b94f-1","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1","link":"","ssh_url":"root@localhost:alice/t910b94f-1.git","clone_url":"http://127.0.0.1:41307/alice/t910b94f-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":2,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T14:46:07Z","updated_at":"2027-01-04T14:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/commits/c148f756e31cefbc86dd294cf007f4d5f650ba52","url":"http://127.0.0.1:41307/api/v1/repos/alice/t910b94f-1/commits/c148f756e31cefbc86dd294cf007f4d5f650ba52/status"}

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
