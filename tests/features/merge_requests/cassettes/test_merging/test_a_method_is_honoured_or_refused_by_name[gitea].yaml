interactions:
- request:
    body: '{"name":"t00fe000-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents
  response:
    body:
      string: '{"files":[{"name":"a.txt","path":"a.txt","sha":"5626abf0f72e58d7a153368ba57db4c673c0e171","last_commit_sha":"ab36ba90dcef1294069cce48d449494cc199e843","last_committer_date":"2027-01-04T18:45:47Z","last_author_date":"2027-01-04T18:45:47Z","type":"file","size":4,"encoding":"base64","content":"b25lCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents/a.txt?ref=main","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/src/branch/main/a.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","download_url":"http://127.0.0.1:46419/alice/t00fe000-1/raw/branch/main/a.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents/a.txt?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/blobs/5626abf0f72e58d7a153368ba57db4c673c0e171","html":"http://127.0.0.1:46419/alice/t00fe000-1/src/branch/main/a.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/ab36ba90dcef1294069cce48d449494cc199e843","sha":"ab36ba90dcef1294069cce48d449494cc199e843","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/commit/ab36ba90dcef1294069cce48d449494cc199e843","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:47Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:47Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/trees/20e50a07feffafe7699bf38ff4027a606f406eaa","sha":"20e50a07feffafe7699bf38ff4027a606f406eaa","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"b.txt","content":"dHdvCg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents
  response:
    body:
      string: '{"files":[{"name":"b.txt","path":"b.txt","sha":"f719efd430d52bcfc8566a43b2eb655688d38871","last_commit_sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","last_committer_date":"2027-01-04T18:45:48Z","last_author_date":"2027-01-04T18:45:48Z","type":"file","size":4,"encoding":"base64","content":"dHdvCg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents/b.txt?ref=feature","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/src/branch/feature/b.txt","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","download_url":"http://127.0.0.1:46419/alice/t00fe000-1/raw/branch/feature/b.txt","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/contents/b.txt?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/blobs/f719efd430d52bcfc8566a43b2eb655688d38871","html":"http://127.0.0.1:46419/alice/t00fe000-1/src/branch/feature/b.txt"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/051c01c2c286d4021d70471a0b3d44fab1e73a13","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/commit/051c01c2c286d4021d70471a0b3d44fab1e73a13","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:48Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:48Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/ab36ba90dcef1294069cce48d449494cc199e843","sha":"ab36ba90dcef1294069cce48d449494cc199e843","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/trees/6640fb01ffae1cdd778a3fe65b469f62a5230def","sha":"6640fb01ffae1cdd778a3fe65b469f62a5230def","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"head":"feature","base":"main","title":"Change","body":"Why."}'
    headers:
      content-length:
      - '63'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/pulls
  response:
    body:
      string: '{"id":20,"url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ab36ba90dcef1294069cce48d449494cc199e843","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ab36ba90dcef1294069cce48d449494cc199e843","due_date":null,"created_at":"2027-01-04T18:45:49Z","updated_at":"2027-01-04T18:45:49Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"has_pull_requests":true,"allow_merge_commits":false,"allow_rebase":false}'
    headers:
      content-length:
      - '75'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1
  response:
    body:
      string: '{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/pulls/1
  response:
    body:
      string: '{"id":20,"url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ab36ba90dcef1294069cce48d449494cc199e843","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ab36ba90dcef1294069cce48d449494cc199e843","due_date":null,"created_at":"2027-01-04T18:45:49Z","updated_at":"2027-01-04T18:45:49Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/pulls/1
  response:
    body:
      string: '{"id":20,"url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"ab36ba90dcef1294069cce48d449494cc199e843","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ab36ba90dcef1294069cce48d449494cc199e843","due_date":null,"created_at":"2027-01-04T18:45:49Z","updated_at":"2027-01-04T18:45:49Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/commits/051c01c2c286d4021d70471a0b3d44fab1e73a13/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","total_count":0,"statuses":null,"repository":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/commits/051c01c2c286d4021d70471a0b3d44fab1e73a13","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/commits/051c01c2c286d4021d70471a0b3d44fab1e73a13/status"}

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
    body: '{"Do":"squash","MergeTitleField":"One","head_commit_id":"051c01c2c286d4021d70471a0b3d44fab1e73a13"}'
    headers:
      content-length:
      - '99'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/pulls/1
  response:
    body:
      string: '{"id":20,"url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"Why.","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t00fe000-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:45:50Z","merge_commit_sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"051c01c2c286d4021d70471a0b3d44fab1e73a13","repo_id":12,"repo":{"id":12,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t00fe000-1","full_name":"alice/t00fe000-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/languages","html_url":"http://127.0.0.1:46419/alice/t00fe000-1","url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1","link":"","ssh_url":"root@localhost:alice/t00fe000-1.git","clone_url":"http://127.0.0.1:46419/alice/t00fe000-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:45:47Z","updated_at":"2027-01-04T18:45:49Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":false,"allow_rebase":false,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"ab36ba90dcef1294069cce48d449494cc199e843","due_date":null,"created_at":"2027-01-04T18:45:49Z","updated_at":"2027-01-04T18:45:50Z","closed_at":"2027-01-04T18:45:50Z","pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c
  response:
    body:
      string: '{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","created":"2027-01-04T18:45:50Z","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/commit/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:50Z"},"message":"One\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/trees/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","created":"2027-01-04T18:45:50Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/ab36ba90dcef1294069cce48d449494cc199e843","sha":"ab36ba90dcef1294069cce48d449494cc199e843","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"b.txt","status":"added"}],"stats":{"total":1,"additions":1,"deletions":0}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c
  response:
    body:
      string: '{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","created":"2027-01-04T18:45:50Z","html_url":"http://127.0.0.1:46419/alice/t00fe000-1/commit/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:50Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:45:50Z"},"message":"One\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/trees/cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","sha":"cd17ef6e8fb3a38a0232202fd7f3a0be95e0a08c","created":"2027-01-04T18:45:50Z"},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}},"author":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"committer":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/git/commits/ab36ba90dcef1294069cce48d449494cc199e843","sha":"ab36ba90dcef1294069cce48d449494cc199e843","created":"0001-01-01T00:00:00Z"}],"files":[{"filename":"b.txt","status":"added"}],"stats":{"total":1,"additions":1,"deletions":0}}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t00fe000-1/raw/b.txt?ref=main
  response:
    body:
      string: 'two

        '
    headers:
      content-disposition:
      - inline; filename="b.txt"; filename*=UTF-8''b.txt
      content-length:
      - '4'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"f719efd430d52bcfc8566a43b2eb655688d38871"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
