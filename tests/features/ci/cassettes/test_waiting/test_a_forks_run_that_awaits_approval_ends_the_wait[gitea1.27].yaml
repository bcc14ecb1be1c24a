interactions:
- request:
    body: '{"name":"t2d9aad8-1","private":false,"description":""}'
    headers:
      content-length:
      - '54'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:45599/api/v1/user/repos
  response:
    body:
      string: '{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":true,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":0,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/contents
  response:
    body:
      string: '{"files":[{"name":"ci.yml","path":".gitea/workflows/ci.yml","sha":"665a0efd111f38cafd4003741ef0d29b490a591d","last_commit_sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","last_committer_date":"2027-01-04T18:46:44Z","last_author_date":"2027-01-04T18:46:44Z","type":"file","size":92,"encoding":"base64","content":"bmFtZTogQ0kKb246IHB1bGxfcmVxdWVzdApqb2JzOgogIHRlc3Q6CiAgICBydW5zLW9uOiBzY3JpcHRlZAogICAgc3RlcHM6IFt7cnVuOiBtYWtlIHRlc3R9XQo=","target":null,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/contents/.gitea/workflows/ci.yml?ref=main","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/src/branch/main/.gitea/workflows/ci.yml","git_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","download_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/raw/branch/main/.gitea/workflows/ci.yml","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/contents/.gitea/workflows/ci.yml?ref=main","git":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d","html":"http://127.0.0.1:45599/alice/t2d9aad8-1/src/branch/main/.gitea/workflows/ci.yml"}}],"commit":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/commits/a4bb13942e2ba8851844fd9a559b20656386b3b7","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/commit/a4bb13942e2ba8851844fd9a559b20656386b3b7","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:44Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:44Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/883438787fc4ad86d8266f44cced1aa60b641539","sha":"883438787fc4ad86d8266f44cced1aa60b641539","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/forks
  response:
    body:
      string: '{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":0,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":0,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"2e65efe2a145dda7ee51d1741299f848e5bf752e","last_commit_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","last_committer_date":"2027-01-04T18:46:45Z","last_author_date":"2027-01-04T18:46:45Z","type":"file","size":1,"encoding":"base64","content":"YQ==","target":null,"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/contents/a?ref=fix","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1/src/branch/fix/a","git_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","download_url":"http://127.0.0.1:45599/bob/t2d9aad8-1/raw/branch/fix/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/contents/a?ref=fix","git":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/git/blobs/2e65efe2a145dda7ee51d1741299f848e5bf752e","html":"http://127.0.0.1:45599/bob/t2d9aad8-1/src/branch/fix/a"}}],"commit":{"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/git/commits/e36838f1748fe0cf0559b31243f99e1cc646a235","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1/commit/e36838f1748fe0cf0559b31243f99e1cc646a235","author":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:46:45Z"},"committer":{"name":"Bob
        Example","email":"bob@example.com","date":"2027-01-04T18:46:45Z"},"parents":[{"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/git/commits/a4bb13942e2ba8851844fd9a559b20656386b3b7","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/git/trees/4162b4e6698e769b81777f5c2c9a14b1cbdf548b","sha":"4162b4e6698e769b81777f5c2c9a14b1cbdf548b","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:44Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:45Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/version
  response:
    body:
      string: '{"version":"1.27.1"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?head_sha=e36838f1748fe0cf0559b31243f99e1cc646a235&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":1,"run_number":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[{"id":1,"number":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1","head":{"ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo":{"id":6,"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","name":"t2d9aad8-1"}},"base":{"ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo":{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","name":"t2d9aad8-1"}}}],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","total_count":1,"statuses":[{"id":1,"status":"pending","target_url":"/alice/t2d9aad8-1/actions/runs/3/jobs/8","description":"Blocked
        by required conditions","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/statuses/e36838f1748fe0cf0559b31243f99e1cc646a235","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T18:46:47Z","updated_at":"2027-01-04T18:46:47Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":8,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/jobs/8","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3/jobs/8","run_id":3,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","steps":[],"created_at":"2027-01-04T18:46:47Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '524'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?status=in_progress&page=1&limit=20
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":1,"run_number":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[{"id":1,"number":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1","head":{"ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo":{"id":6,"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","name":"t2d9aad8-1"}},"base":{"ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo":{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","name":"t2d9aad8-1"}}}],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/e36838f1748fe0cf0559b31243f99e1cc646a235%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [e36838f1748fe0cf0559b31243f99e1cc646a235:.github/workflows]","url":"http://127.0.0.1:45599/api/swagger"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/e36838f1748fe0cf0559b31243f99e1cc646a235%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"5f3eee2727757407722f7dcae06335a0a542dfaa","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/5f3eee2727757407722f7dcae06335a0a542dfaa","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":92,"sha":"665a0efd111f38cafd4003741ef0d29b490a591d","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/raw/.gitea/workflows/ci.yml?ref=e36838f1748fe0cf0559b31243f99e1cc646a235
  response:
    body:
      string: "name: CI\non: pull_request\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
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
    uri: http://127.0.0.1:45599/api/v1/version
  response:
    body:
      string: '{"version":"1.27.1"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?head_sha=e36838f1748fe0cf0559b31243f99e1cc646a235&page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":1,"run_number":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[{"id":1,"number":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1","head":{"ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo":{"id":6,"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","name":"t2d9aad8-1"}},"base":{"ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo":{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","name":"t2d9aad8-1"}}}],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235/status?page=1&limit=50
  response:
    body:
      string: '{"state":"pending","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","total_count":1,"statuses":[{"id":1,"status":"pending","target_url":"/alice/t2d9aad8-1/actions/runs/3/jobs/8","description":"Blocked
        by required conditions","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/statuses/e36838f1748fe0cf0559b31243f99e1cc646a235","context":"CI
        / test (pull_request)","creator":null,"created_at":"2027-01-04T18:46:47Z","updated_at":"2027-01-04T18:46:47Z"}],"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/commits/e36838f1748fe0cf0559b31243f99e1cc646a235/status"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3/jobs?page=1&limit=50
  response:
    body:
      string: '{"jobs":[{"id":8,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/jobs/8","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3/jobs/8","run_id":3,"run_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","name":"test","labels":["scripted"],"run_attempt":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","steps":[],"created_at":"2027-01-04T18:46:47Z","started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

        '
    headers:
      content-length:
      - '524'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?status=in_progress&page=1&limit=20
  response:
    body:
      string: '{"workflow_runs":[],"total_count":0}

        '
    headers:
      content-length:
      - '37'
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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs?page=1&limit=50
  response:
    body:
      string: '{"workflow_runs":[{"id":3,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/actions/runs/3","previous_attempt_url":null,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/actions/runs/3","display_title":"Change","path":"ci.yml@refs/pull/1/head","event":"pull_request","run_attempt":1,"run_number":1,"head_sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","status":"waiting","actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"trigger_actor":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"3+bob@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"repository":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"2+alice@noreply.localhost","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":false},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"pull_requests":[{"id":1,"number":1,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1","head":{"ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo":{"id":6,"url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","name":"t2d9aad8-1"}},"base":{"ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo":{"id":5,"url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","name":"t2d9aad8-1"}}}],"started_at":"1970-01-01T00:00:00Z","completed_at":"1970-01-01T00:00:00Z"}],"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/pulls/1
  response:
    body:
      string: '{"id":1,"url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","number":1,"user":{"id":3,"login":"bob","login_name":"bob","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"title":"Fix","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1","diff_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.diff","patch_url":"http://127.0.0.1:45599/alice/t2d9aad8-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":true,"base":{"label":"main","ref":"main","sha":"a4bb13942e2ba8851844fd9a559b20656386b3b7","repo_id":5,"repo":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":false,"push":false,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"fix","ref":"fix","sha":"e36838f1748fe0cf0559b31243f99e1cc646a235","repo_id":6,"repo":{"id":6,"owner":{"id":3,"login":"bob","login_name":"","source_id":0,"full_name":"Bob
        Example","email":"bob@example.com","avatar_url":"http://127.0.0.1:45599/avatars/4b9bb80620f03eb3719e0a061c14283d","html_url":"http://127.0.0.1:45599/bob","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"bob"},"name":"t2d9aad8-1","full_name":"bob/t2d9aad8-1","description":"","empty":false,"private":false,"fork":true,"template":false,"parent":{"id":5,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:45599/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:45599/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:31Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t2d9aad8-1","full_name":"alice/t2d9aad8-1","description":"","empty":false,"private":false,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/alice/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1","link":"","ssh_url":"root@localhost:alice/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/alice/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":1,"watchers_count":1,"branch_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:44Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1/languages","html_url":"http://127.0.0.1:45599/bob/t2d9aad8-1","url":"http://127.0.0.1:45599/api/v1/repos/bob/t2d9aad8-1","link":"","ssh_url":"root@localhost:bob/t2d9aad8-1.git","clone_url":"http://127.0.0.1:45599/bob/t2d9aad8-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"branch_count":2,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:45Z","updated_at":"2027-01-04T18:46:47Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":false,"has_wiki":false,"has_pull_requests":true,"has_projects":false,"projects_mode":"all","has_releases":false,"has_packages":false,"has_actions":false,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_merge_update":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_update_style":"merge","default_allow_maintainer_edit":true,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","mirror_last_sync_at":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"a4bb13942e2ba8851844fd9a559b20656386b3b7","due_date":null,"created_at":"2027-01-04T18:46:46Z","updated_at":"2027-01-04T18:46:46Z","closed_at":null,"pin_order":0,"content_version":0}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/e36838f1748fe0cf0559b31243f99e1cc646a235%3A.gitea%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"sha":"5f3eee2727757407722f7dcae06335a0a542dfaa","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/5f3eee2727757407722f7dcae06335a0a542dfaa","tree":[{"path":"ci.yml","mode":"100644","type":"blob","size":92,"sha":"665a0efd111f38cafd4003741ef0d29b490a591d","url":"http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/blobs/665a0efd111f38cafd4003741ef0d29b490a591d"}],"truncated":false,"page":1,"total_count":1}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/git/trees/e36838f1748fe0cf0559b31243f99e1cc646a235%3A.github%2Fworkflows?page=1&per_page=100
  response:
    body:
      string: '{"message":"sha not found [e36838f1748fe0cf0559b31243f99e1cc646a235:.github/workflows]","url":"http://127.0.0.1:45599/api/swagger"}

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
    uri: http://127.0.0.1:45599/api/v1/repos/alice/t2d9aad8-1/raw/.gitea/workflows/ci.yml?ref=e36838f1748fe0cf0559b31243f99e1cc646a235
  response:
    body:
      string: "name: CI\non: pull_request\njobs:\n  test:\n    runs-on: scripted\n
        \   steps: [{run: make test}]\n"
    headers:
      content-disposition:
      - inline; filename=ci.yml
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
