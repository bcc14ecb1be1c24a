interactions:
- request:
    body: '{"name":"t7a9d13b-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45057/api/v1/user/repos
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":"a","content":"MQ=="}],"branch":"main"}'
    headers:
      content-length:
      - '105'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","last_committer_date":"2027-01-04T18:42:45Z","last_author_date":"2027-01-04T18:42:45Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents/a?ref=main","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/src/branch/main/a","git_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents/a?ref=main","git":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:45057/alice/t7a9d13b-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/44071878fd73bb655a037be9b6b3f1fcd4fc94bd","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/commit/44071878fd73bb655a037be9b6b3f1fcd4fc94bd","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:45Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:45Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1802'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"MQ=="}],"branch":"main","new_branch":"work"}'
    headers:
      content-length:
      - '117'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","last_committer_date":"2027-01-04T18:42:46Z","last_author_date":"2027-01-04T18:42:46Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents/b?ref=work","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/src/branch/work/b","git_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/raw/branch/work/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/contents/b?ref=work","git":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:45057/alice/t7a9d13b-1/src/branch/work/b"}}],"commit":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/commit/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:46Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:46Z"},"parents":[{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/44071878fd73bb655a037be9b6b3f1fcd4fc94bd","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/trees/7673db58a03c3e1386f942cb9978ec9edbb1710c","sha":"7673db58a03c3e1386f942cb9978ec9edbb1710c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1991'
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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1
  response:
    body:
      string: '{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/branches/work
  response:
    body:
      string: '{"name":"work","commit":{"id":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","message":"Change\n","url":"http://127.0.0.1:45057/alice/t7a9d13b-1/commit/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:42:46Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    body: '{"base":"main","head":"work","title":"Work"}'
    headers:
      content-length:
      - '44'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","due_date":null,"created_at":"2027-01-04T18:42:48Z","updated_at":"2027-01-04T18:42:49Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","due_date":null,"created_at":"2027-01-04T18:42:48Z","updated_at":"2027-01-04T18:42:49Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:45057/alice/t7a9d13b-1.git/info/refs?service=git-upload-pack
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
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","created":"2027-01-04T18:42:46Z","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/commit/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","commit":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:46Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:46Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/trees/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","created":"2027-01-04T18:42:46Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/44071878fd73bb655a037be9b6b3f1fcd4fc94bd","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001bref-prefix refs/heads/

      0043ref-prefix refs/heads/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc

      0042ref-prefix refs/tags/d5ec2413f6eed04e522eeb57102bf8a1e09eacdc

      0000'
    headers:
      content-length:
      - '229'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45057/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: '005044071878fd73bb655a037be9b6b3f1fcd4fc94bd HEAD symref-target:refs/heads/main

        003d44071878fd73bb655a037be9b6b3f1fcd4fc94bd refs/heads/main

        003dd5ec2413f6eed04e522eeb57102bf8a1e09eacdc refs/heads/work

        0000'
    headers:
      content-length:
      - '206'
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

      0032want 44071878fd73bb655a037be9b6b3f1fcd4fc94bd

      0032want d5ec2413f6eed04e522eeb57102bf8a1e09eacdc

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
    uri: http://127.0.0.1:45057/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzEBUEFDSwAAAAIAAAACnQ14nJ2LWwrCMBAA/3OK/AuSmDS7CyKKeJDs
        ZmMLfVEieHwr3sD5m4Fpm6qFBKFwh9kFCeoDpkrxJEwEqEJamD14J2bNm87NxujAI2AtEJhT1+0j
        sBInDtVXKbEKRS4mv1q/bPY2DqL28c7TOqo9569e9adHWaaL9UDkEH1K9uB2zF6noTX9azb3Ps9P
        NR/NwEJ5lQt4nJ2MSwrCMBBA9znF7AWZQCYfENGFix5jmkwxkFgpI3j8RnoDl+/Be7qJQJGMiETF
        ssjinaMUeMjZ+4gluZmkYKDF8Eef6wb3VrPA48v93QQu/MObHHjOa7+CDSlhjNYTnMYazbC9qspf
        sZleVSs3OC5mBxuuOBoZwx624DFCydgJKq47BkyBuUiVMDAwNgGvMDAwMA==
    headers:
      content-length:
      - '328'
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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","due_date":null,"created_at":"2027-01-04T18:42:48Z","updated_at":"2027-01-04T18:42:49Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"Do":"squash","head_commit_id":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc"}'
    headers:
      content-length:
      - '75'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls/1/merge
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:51Z","merge_commit_sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","due_date":null,"created_at":"2027-01-04T18:42:48Z","updated_at":"2027-01-04T18:42:51Z","closed_at":"2027-01-04T18:42:51Z","pin_order":0}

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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:42:51Z","merge_commit_sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"d5ec2413f6eed04e522eeb57102bf8a1e09eacdc","repo_id":3,"repo":{"id":3,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1","url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:45057/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:42:45Z","updated_at":"2027-01-04T18:42:48Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","due_date":null,"created_at":"2027-01-04T18:42:48Z","updated_at":"2027-01-04T18:42:51Z","closed_at":"2027-01-04T18:42:51Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0014command=ls-refs

      00010009peel

      000csymrefs

      0014ref-prefix HEAD

      001bref-prefix refs/heads/

      0043ref-prefix refs/heads/f3ff2ed16c621575adcc6bab7c82ee5500514bd7

      0042ref-prefix refs/tags/f3ff2ed16c621575adcc6bab7c82ee5500514bd7

      0000'
    headers:
      content-length:
      - '229'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:45057/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: '0050f3ff2ed16c621575adcc6bab7c82ee5500514bd7 HEAD symref-target:refs/heads/main

        003df3ff2ed16c621575adcc6bab7c82ee5500514bd7 refs/heads/main

        003dd5ec2413f6eed04e522eeb57102bf8a1e09eacdc refs/heads/work

        0000'
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/f3ff2ed16c621575adcc6bab7c82ee5500514bd7?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/f3ff2ed16c621575adcc6bab7c82ee5500514bd7","sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","created":"2027-01-04T18:42:50Z","html_url":"http://127.0.0.1:45057/alice/t7a9d13b-1/commit/f3ff2ed16c621575adcc6bab7c82ee5500514bd7","commit":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/f3ff2ed16c621575adcc6bab7c82ee5500514bd7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:42:50Z"},"message":"Work
        (#1)\n","tree":{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/trees/f3ff2ed16c621575adcc6bab7c82ee5500514bd7","sha":"f3ff2ed16c621575adcc6bab7c82ee5500514bd7","created":"2027-01-04T18:42:50Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:45057/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45057/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:42:39Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:45057/api/v1/repos/alice/t7a9d13b-1/git/commits/44071878fd73bb655a037be9b6b3f1fcd4fc94bd","sha":"44071878fd73bb655a037be9b6b3f1fcd4fc94bd","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '0012command=fetch

      0001000eofs-delta

      0010no-progress

      0032want f3ff2ed16c621575adcc6bab7c82ee5500514bd7

      0032have 44071878fd73bb655a037be9b6b3f1fcd4fc94bd

      0032have d5ec2413f6eed04e522eeb57102bf8a1e09eacdc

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
    uri: http://127.0.0.1:45057/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYmQBUEFDSwAAAAIAAAABkA54nJ2LQQrCMBAA73nFghdFkMSk3SyI6ME3
        eM5uNii2toQIPt+KP3BuMzCtqgL26DN3MVkvXp2PfaGwFybCqEKamR06K2ZOVZ8NQrDoIsaS0TP3
        XbeMyErcsy+uSA5FKHA26dVuU4XzcBeFyzuN86BwSF896U93Mo1HcEhkY3RoYWsXzFLHe2v612yu
        U33AeuU25gOTP0KR6hB1a2H7wfPpyrGdMWz16bteATAwMDYBMzAwMDA=
    headers:
      content-length:
      - '212'
      content-type:
      - application/x-git-upload-pack-result
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
