interactions:
- request:
    body: '{"name":"tec9d5f3-1","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/user/repos
  response:
    body:
      string: '{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:17Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"message":"Initial commit","files":[{"operation":"create","path":".gitea/workflows/ci.yml","content":"bmFtZTogQ0kKb246IHB1bGxfcmVxdWVzdApqb2JzOgogIHRlc3Q6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIHRlc3R9XQo="}],"branch":"main"}'
    headers:
      content-length:
      - '247'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"665a0efd111f38cafd4003741ef0d29b490a591d","last_commit_sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","last_committer_date":"2027-01-04T18:46:17Z","last_author_date":"2027-01-04T18:46:17Z","type":"file","size":92,"encoding":"base64","content":"bmFtZTogQ0kKb246IHB1bGxfcmVxdWVzdApqb2JzOgogIHRlc3Q6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIHRlc3R9XQo=","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","download_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","html":"http://127.0.0.1:46255/alice/tec9d5f3-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/commits/4129c7b7ee68d0876f584231e89aa0b6fd53487b","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/commit/4129c7b7ee68d0876f584231e89aa0b6fd53487b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:17Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:17Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/883438787fc4ad86d8266f44cced1aa60b641539","sha":"883438787fc4ad86d8266f44cced1aa60b641539","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{}'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/forks
  response:
    body:
      string: '{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 202
      message: Accepted
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"a","content":"YQ=="}],"branch":"main","new_branch":"fix"}'
    headers:
      content-length:
      - '116'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"f0945fa670c7e2bcca251954e10774a770e5140a","last_committer_date":"2027-01-04T18:46:18Z","last_author_date":"2027-01-04T18:46:18Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/contents/a?ref=fix","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1/src/branch/fix/a","git_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:46255/bob/tec9d5f3-1/raw/branch/fix/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/contents/a?ref=fix","git":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:46255/bob/tec9d5f3-1/src/branch/fix/a"}}],"commit":{"url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/git/commits/f0945fa670c7e2bcca251954e10774a770e5140a","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1/commit/f0945fa670c7e2bcca251954e10774a770e5140a","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:46:18Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:46:18Z"},"parents":[{"url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/git/commits/4129c7b7ee68d0876f584231e89aa0b6fd53487b","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/git/trees/4162b4e6698e769b81777f5c2c9a14b1cbdf548b","sha":"4162b4e6698e769b81777f5c2c9a14b1cbdf548b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1956'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"bob:fix","base":"main","title":"Fix"}'
    headers:
      content-length:
      - '46'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/version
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs?head_sha=f0945fa670c7e2bcca251954e10774a770e5140a&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":5,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs/5","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"f0945fa670c7e2bcca251954e10774a770e5140a","status":"queued","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","total_count":1,"statuses":[{"id":1,"status":"pending","target_url":"/alice/tec9d5f3-1/actions/runs/1/jobs/0","description":"Blocked
        by required conditions","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/statuses/f0945fa670c7e2bcca251954e10774a770e5140a","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:20Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs/5/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":6,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/jobs/6","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/actions/runs/1/jobs/0","run_id":5,"run_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs/5","name":"test","labels":["scripted"],"run_attempt":0,"head_sha":"f0945fa670c7e2bcca251954e10774a770e5140a","status":"waiting","steps":null,"created_at":"2027-01-04T18:46:20Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '526'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs?status=in_progress&page=1&limit=20
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":5,"url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs/5","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/actions/runs/1","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":0,"run_number":1,"head_sha":"f0945fa670c7e2bcca251954e10774a770e5140a","status":"queued","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/f0945fa670c7e2bcca251954e10774a770e5140a%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [f0945fa670c7e2bcca251954e10774a770e5140a:.github/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/f0945fa670c7e2bcca251954e10774a770e5140a%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"5f3eee2727757407722f7dcae06335a0a542dfaa","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/5f3eee2727757407722f7dcae06335a0a542dfaa","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":92,"sha":"665a0efd111f38cafd4003741ef0d29b490a591d","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '434'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/raw/.gitea/workflows/ci.yml?ref=f0945fa670c7e2bcca251954e10774a770e5140a
  response:
    body:
      string: "name: CI\non: pull_request\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '92'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"665a0efd111f38cafd4003741ef0d29b490a591d"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/version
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs?head_sha=f0945fa670c7e2bcca251954e10774a770e5140a&page=1&limit=50
  response:
    body:
      string: '{"message":"user should be the owner of the repo","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '94'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 403
      message: Forbidden
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/tasks?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","total_count":1,"statuses":[{"id":1,"status":"pending","target_url":"/alice/tec9d5f3-1/actions/runs/1/jobs/0","description":"Blocked
        by required conditions","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/statuses/f0945fa670c7e2bcca251954e10774a770e5140a","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:20Z"}],"repository":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/commits/f0945fa670c7e2bcca251954e10774a770e5140a/status"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"message":"user should be the owner of the repo","url":"http://127.0.0.1:46255/api/swagger"}

        '
    headers:
      content-length:
      - '94'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 403
      message: Forbidden
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/pulls/1
  response:
    body:
      string: '{"id":2,"url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1","diff_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.diff","patch_url":"http://127.0.0.1:46255/alice/tec9d5f3-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","repo_id":7,"repo":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"f0945fa670c7e2bcca251954e10774a770e5140a","repo_id":8,"repo":{"id":8,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:46255/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:46255/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"tec9d5f3-1","full_name":"bob/tec9d5f3-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":7,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46255/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46255/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:07Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"tec9d5f3-1","full_name":"alice/tec9d5f3-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/alice/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1","link":"","ssh_url":"root@localhost:alice/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/alice/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:17Z","updated_at":"2027-01-04T18:46:18Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1/languages","html_url":"http://127.0.0.1:46255/bob/tec9d5f3-1","url":"http://127.0.0.1:46255/api/v1/repos/bob/tec9d5f3-1","link":"","ssh_url":"root@localhost:bob/tec9d5f3-1.git","clone_url":"http://127.0.0.1:46255/bob/tec9d5f3-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:18Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"4129c7b7ee68d0876f584231e89aa0b6fd53487b","due_date":null,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/f0945fa670c7e2bcca251954e10774a770e5140a%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [f0945fa670c7e2bcca251954e10774a770e5140a:.github/workflows]","url":"http://127.0.0.1:46255/api/swagger"}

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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/f0945fa670c7e2bcca251954e10774a770e5140a%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"5f3eee2727757407722f7dcae06335a0a542dfaa","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/trees/5f3eee2727757407722f7dcae06335a0a542dfaa","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":92,"sha":"665a0efd111f38cafd4003741ef0d29b490a591d","url":"http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d"}],"truncated":false,"page":1,"total_count":1}

        '
    headers:
      content-length:
      - '434'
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
    uri: http://127.0.0.1:46255/api/v1/repos/alice/tec9d5f3-1/raw/.gitea/workflows/ci.yml?ref=f0945fa670c7e2bcca251954e10774a770e5140a
  response:
    body:
      string: "name: CI\non: pull_request\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename="ci.yml"; filename*=UTF-8''ci.yml
      content-length:
      - '92'
      content-type:
      - text/plain; charset=utf-8
      etag:
      - '"665a0efd111f38cafd4003741ef0d29b490a591d"'
      x-gitea-object-type:
      - file
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
