interactions:
- request:
    body: '{"name":"t7a9d13b-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:15Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","last_committer_date":"2027-01-04T18:46:15Z","last_author_date":"2027-01-04T18:46:15Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents/a?ref=main","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/src/branch/main/a","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents/a?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:46419/alice/t7a9d13b-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/10457d4be52c1530c0f700731ebc4e9789dc5cf3","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/commit/10457d4be52c1530c0f700731ebc4e9789dc5cf3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:15Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:15Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"632fc2280797be37507a627b6932179634b3c5be","last_committer_date":"2027-01-04T18:46:16Z","last_author_date":"2027-01-04T18:46:16Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents/b?ref=work","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/src/branch/work/b","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/raw/branch/work/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/contents/b?ref=work","git":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:46419/alice/t7a9d13b-1/src/branch/work/b"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/632fc2280797be37507a627b6932179634b3c5be","sha":"632fc2280797be37507a627b6932179634b3c5be","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/commit/632fc2280797be37507a627b6932179634b3c5be","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:16Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/10457d4be52c1530c0f700731ebc4e9789dc5cf3","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/trees/7673db58a03c3e1386f942cb9978ec9edbb1710c","sha":"7673db58a03c3e1386f942cb9978ec9edbb1710c","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1
  response:
    body:
      string: '{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/branches/work
  response:
    body:
      string: '{"name":"work","commit":{"id":"632fc2280797be37507a627b6932179634b3c5be","message":"Change\n","url":"http://127.0.0.1:46419/alice/t7a9d13b-1/commit/632fc2280797be37507a627b6932179634b3c5be","author":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"committer":{"name":"Alice
        Example","email":"alice@example.com","username":"alice"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""},"timestamp":"2027-01-04T18:46:16Z","added":null,"removed":null,"modified":null},"protected":false,"required_approvals":0,"enable_status_check":false,"status_check_contexts":[],"user_can_push":true,"user_can_merge":true,"effective_branch_protection_name":""}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls
  response:
    body:
      string: '{"id":29,"url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"632fc2280797be37507a627b6932179634b3c5be","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:16Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","due_date":null,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:17Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":29,"url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"632fc2280797be37507a627b6932179634b3c5be","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","due_date":null,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:17Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/alice/t7a9d13b-1.git/info/refs?service=git-upload-pack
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

      001bref-prefix refs/heads/

      0043ref-prefix refs/heads/632fc2280797be37507a627b6932179634b3c5be

      0042ref-prefix refs/tags/632fc2280797be37507a627b6932179634b3c5be

      0000'
    headers:
      content-length:
      - '229'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: '005010457d4be52c1530c0f700731ebc4e9789dc5cf3 HEAD symref-target:refs/heads/main

        003d10457d4be52c1530c0f700731ebc4e9789dc5cf3 refs/heads/main

        003d632fc2280797be37507a627b6932179634b3c5be refs/heads/work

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/632fc2280797be37507a627b6932179634b3c5be?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/632fc2280797be37507a627b6932179634b3c5be","sha":"632fc2280797be37507a627b6932179634b3c5be","created":"2027-01-04T18:46:16Z","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/commit/632fc2280797be37507a627b6932179634b3c5be","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/632fc2280797be37507a627b6932179634b3c5be","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:16Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:16Z"},"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/trees/632fc2280797be37507a627b6932179634b3c5be","sha":"632fc2280797be37507a627b6932179634b3c5be","created":"2027-01-04T18:46:16Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/10457d4be52c1530c0f700731ebc4e9789dc5cf3","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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

      0032want 10457d4be52c1530c0f700731ebc4e9789dc5cf3

      0032want 632fc2280797be37507a627b6932179634b3c5be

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
    uri: http://127.0.0.1:46419/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAxMzEBUEFDSwAAAAIAAAACnQ14nJ2LWwrCMBAA/3OK/Rdk0026CUhRxIMk
        m60t9EWJ4PGteAPnbwam7qrALVPJPiQkIbUU2j66RnKMHFSilpwtWxSzpV2XChad5+Ky+kasJxTs
        GZHJahanxxSLeOnJpFcd1h1u0ygKj3eat0nhkr561Z+eZZ07sBwjhkDcwgkPzFHnsVb9azb3IS1P
        NR94XUHelQt4nJ2MSwrCMBBA9znF7AWZYiYfENFFFx5jmkwxkNhSRvD4jfQGLt+D93QTgSwJEYny
        wCKzs5ai5y4n5wLmaCeSjJ5mwx99LRs8akkC45fbWgWu/MO7HHhOS7vB4GPEEC6e4NTXaLptRVX+
        is3zXbRwheNidhz/OCBnf+dfhs8m7d+0c6JpvnIF6CEZMDAwNgHYMDAwMA==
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":29,"url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"632fc2280797be37507a627b6932179634b3c5be","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","due_date":null,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:17Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/commits/632fc2280797be37507a627b6932179634b3c5be/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"632fc2280797be37507a627b6932179634b3c5be","total_count":0,"statuses":null,"repository":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/commits/632fc2280797be37507a627b6932179634b3c5be","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/commits/632fc2280797be37507a627b6932179634b3c5be/status"}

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
    body: '{"Do":"squash","head_commit_id":"632fc2280797be37507a627b6932179634b3c5be"}'
    headers:
      content-length:
      - '75'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":29,"url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:18Z","merge_commit_sha":"e20b644afca43cb598a58ab652dec569541a7899","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"e20b644afca43cb598a58ab652dec569541a7899","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"632fc2280797be37507a627b6932179634b3c5be","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","due_date":null,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","closed_at":"2027-01-04T18:46:18Z","pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/pulls/1
  response:
    body:
      string: '{"id":29,"url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Work","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:18Z","merge_commit_sha":"e20b644afca43cb598a58ab652dec569541a7899","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"e20b644afca43cb598a58ab652dec569541a7899","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"work","ref":"work","sha":"632fc2280797be37507a627b6932179634b3c5be","repo_id":19,"repo":{"id":19,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t7a9d13b-1","full_name":"alice/t7a9d13b-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/languages","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1","link":"","ssh_url":"root@localhost:alice/t7a9d13b-1.git","clone_url":"http://127.0.0.1:46419/alice/t7a9d13b-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:15Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","due_date":null,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","closed_at":"2027-01-04T18:46:18Z","pin_order":0}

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

      0043ref-prefix refs/heads/e20b644afca43cb598a58ab652dec569541a7899

      0042ref-prefix refs/tags/e20b644afca43cb598a58ab652dec569541a7899

      0000'
    headers:
      content-length:
      - '229'
      content-type:
      - application/x-git-upload-pack-request
      git-protocol:
      - version=2
    method: POST
    uri: http://127.0.0.1:46419/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: '0050e20b644afca43cb598a58ab652dec569541a7899 HEAD symref-target:refs/heads/main

        003de20b644afca43cb598a58ab652dec569541a7899 refs/heads/main

        003d632fc2280797be37507a627b6932179634b3c5be refs/heads/work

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/e20b644afca43cb598a58ab652dec569541a7899?stat=false&verification=false&files=false
  response:
    body:
      string: '{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/e20b644afca43cb598a58ab652dec569541a7899","sha":"e20b644afca43cb598a58ab652dec569541a7899","created":"2027-01-04T18:46:18Z","html_url":"http://127.0.0.1:46419/alice/t7a9d13b-1/commit/e20b644afca43cb598a58ab652dec569541a7899","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/e20b644afca43cb598a58ab652dec569541a7899","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:18Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:18Z"},"message":"Work
        (#1)\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/trees/e20b644afca43cb598a58ab652dec569541a7899","sha":"e20b644afca43cb598a58ab652dec569541a7899","created":"2027-01-04T18:46:18Z"},"verification":null},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t7a9d13b-1/git/commits/10457d4be52c1530c0f700731ebc4e9789dc5cf3","sha":"10457d4be52c1530c0f700731ebc4e9789dc5cf3","created":"0001-01-01T00:00:00Z"}],"files":null,"stats":null}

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

      0032want e20b644afca43cb598a58ab652dec569541a7899

      0032have 10457d4be52c1530c0f700731ebc4e9789dc5cf3

      0032have 632fc2280797be37507a627b6932179634b3c5be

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
    uri: http://127.0.0.1:46419/alice/t7a9d13b-1.git/git-upload-pack
  response:
    body:
      string: !!binary |
        MDAwZHBhY2tmaWxlCjAwYmQBUEFDSwAAAAIAAAABkA54nJ2LQQrCMBAA73nFghdFkE036SYgogff
        4DnZbrHY2hIi+Hwr/sC5zcDUogrcMnXZh4QkpJZC20fXSI6Rg0rULmfLFsUsqeizgkXnuXNZfSPW
        Ewr2jMhkNYvTdYqdeOnJpFe9zwUu4yAK13eallHhmL561p8eZJ5OYDlGDIE4wB5XzFqnoVb9aza3
        uTxgu7E78wE+vkIE5Fgi0vlFwx34GeEXyzUZG/ElajAwMDYB5DAwMDA=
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
