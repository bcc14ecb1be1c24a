interactions:
- request:
    body: '{"username":"t5dd096c"}'
    headers:
      content-length:
      - '23'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/orgs
  response:
    body:
      string: '{"id":5,"name":"t5dd096c","full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","description":"","website":"","location":"","visibility":"public","repo_admin_change_team_access":false,"username":"t5dd096c"}

        '
    headers:
      content-length:
      - '258'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t5dd096c-1","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/orgs/t5dd096c/repos
  response:
    body:
      string: '{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:19Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"cd0406211a697a7957e601309444f36d92eaa9c3","last_committer_date":"2027-01-04T18:46:19Z","last_author_date":"2027-01-04T18:46:19Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/a?ref=main","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/main/a","git_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/a?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/commits/cd0406211a697a7957e601309444f36d92eaa9c3","sha":"cd0406211a697a7957e601309444f36d92eaa9c3","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/commit/cd0406211a697a7957e601309444f36d92eaa9c3","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:19Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:19Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1832'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t5dd096c-2","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/orgs/t5dd096c/repos
  response:
    body:
      string: '{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"3869d36c36e27b75d9620d545428e532b92a4d07","last_committer_date":"2027-01-04T18:46:20Z","last_author_date":"2027-01-04T18:46:20Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents/a?ref=main","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/src/branch/main/a","git_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents/a?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/commits/3869d36c36e27b75d9620d545428e532b92a4d07","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/commit/3869d36c36e27b75d9620d545428e532b92a4d07","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:20Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '1832'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"name":"t5dd096c-3","private":true,"description":""}'
    headers:
      content-length:
      - '53'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/user/repos
  response:
    body:
      string: '{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":true,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents
  response:
    body:
      string: '{"files":[{"name":"a","path":"a","sha":"56a6051ca2b02b04ef92d5150c9ef600403cb1de","last_commit_sha":"3869d36c36e27b75d9620d545428e532b92a4d07","last_committer_date":"2027-01-04T18:46:20Z","last_author_date":"2027-01-04T18:46:20Z","type":"file","size":1,"encoding":"base64","content":"MQ==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents/a?ref=main","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/src/branch/main/a","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","download_url":"http://127.0.0.1:46419/alice/t5dd096c-3/raw/branch/main/a","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents/a?ref=main","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/blobs/56a6051ca2b02b04ef92d5150c9ef600403cb1de","html":"http://127.0.0.1:46419/alice/t5dd096c-3/src/branch/main/a"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/commits/3869d36c36e27b75d9620d545428e532b92a4d07","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/commit/3869d36c36e27b75d9620d545428e532b92a4d07","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:20Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:20Z"},"parents":[],"message":"Initial
        commit\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/trees/dec00055d1aeef644597adecb6680d94b5ed075f","sha":"dec00055d1aeef644597adecb6680d94b5ed075f","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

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
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"Mg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","last_commit_sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","last_committer_date":"2027-01-04T18:46:21Z","last_author_date":"2027-01-04T18:46:21Z","type":"file","size":1,"encoding":"base64","content":"Mg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/b?ref=feature","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/feature/b","git_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","download_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/raw/branch/feature/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/b?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","html":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/feature/b"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/commits/a5b2f13ca901c5cc7c719a990421b491ef24639b","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/commit/a5b2f13ca901c5cc7c719a990421b491ef24639b","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:21Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:21Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/commits/cd0406211a697a7957e601309444f36d92eaa9c3","sha":"cd0406211a697a7957e601309444f36d92eaa9c3","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/trees/922c97754b0be04f70867652da11e384c16c6832","sha":"922c97754b0be04f70867652da11e384c16c6832","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2039'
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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls
  response:
    body:
      string: '{"id":30,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cd0406211a697a7957e601309444f36d92eaa9c3","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:20Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cd0406211a697a7957e601309444f36d92eaa9c3","due_date":null,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:22Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls/1
  response:
    body:
      string: '{"id":30,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cd0406211a697a7957e601309444f36d92eaa9c3","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cd0406211a697a7957e601309444f36d92eaa9c3","due_date":null,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:22Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/commits/a5b2f13ca901c5cc7c719a990421b491ef24639b/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","total_count":0,"statuses":null,"repository":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/commits/a5b2f13ca901c5cc7c719a990421b491ef24639b","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/commits/a5b2f13ca901c5cc7c719a990421b491ef24639b/status"}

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
    body: '{"Do":"merge","head_commit_id":"a5b2f13ca901c5cc7c719a990421b491ef24639b"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls/1
  response:
    body:
      string: '{"id":30,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:24Z","merge_commit_sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:23Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cd0406211a697a7957e601309444f36d92eaa9c3","due_date":null,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:24Z","closed_at":"2027-01-04T18:46:24Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"Mg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","last_commit_sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","last_committer_date":"2027-01-04T18:46:24Z","last_author_date":"2027-01-04T18:46:24Z","type":"file","size":1,"encoding":"base64","content":"Mg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents/b?ref=feature","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/src/branch/feature/b","git_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","download_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/raw/branch/feature/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/contents/b?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","html":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/src/branch/feature/b"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/commits/cfe756e8b244ff507ae72803ad7391dd4c72628f","sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/commit/cfe756e8b244ff507ae72803ad7391dd4c72628f","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:24Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:24Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/commits/3869d36c36e27b75d9620d545428e532b92a4d07","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/git/trees/922c97754b0be04f70867652da11e384c16c6832","sha":"922c97754b0be04f70867652da11e384c16c6832","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2039'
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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/pulls
  response:
    body:
      string: '{"id":31,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/pulls/1
  response:
    body:
      string: '{"id":31,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:26Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/commits/cfe756e8b244ff507ae72803ad7391dd4c72628f/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","total_count":0,"statuses":null,"repository":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/commits/cfe756e8b244ff507ae72803ad7391dd4c72628f","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/commits/cfe756e8b244ff507ae72803ad7391dd4c72628f/status"}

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
    body: '{"Do":"merge","head_commit_id":"cfe756e8b244ff507ae72803ad7391dd4c72628f"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/pulls/1
  response:
    body:
      string: '{"id":31,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:28Z","merge_commit_sha":"cd51f363242cf61ba1f1d391713a2a83b1bd4942","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"cd51f363242cf61ba1f1d391713a2a83b1bd4942","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"cfe756e8b244ff507ae72803ad7391dd4c72628f","repo_id":21,"repo":{"id":21,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-2","full_name":"t5dd096c/t5dd096c-2","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-2.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:26Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:28Z","closed_at":"2027-01-04T18:46:28Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"b","content":"Mg=="}],"branch":"main","new_branch":"feature"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents
  response:
    body:
      string: '{"files":[{"name":"b","path":"b","sha":"d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","last_commit_sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","last_committer_date":"2027-01-04T18:46:28Z","last_author_date":"2027-01-04T18:46:28Z","type":"file","size":1,"encoding":"base64","content":"Mg==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents/b?ref=feature","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/src/branch/feature/b","git_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","download_url":"http://127.0.0.1:46419/alice/t5dd096c-3/raw/branch/feature/b","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/contents/b?ref=feature","git":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/blobs/d8263ee9860594d2806b0dfd1bfd17528b0ba2a4","html":"http://127.0.0.1:46419/alice/t5dd096c-3/src/branch/feature/b"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/commits/30be698311f5bf1413f0e832bd1912ad773c8a2a","sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/commit/30be698311f5bf1413f0e832bd1912ad773c8a2a","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:28Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:28Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/commits/3869d36c36e27b75d9620d545428e532b92a4d07","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/git/trees/922c97754b0be04f70867652da11e384c16c6832","sha":"922c97754b0be04f70867652da11e384c16c6832","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2006'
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/pulls
  response:
    body:
      string: '{"id":32,"url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":28,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:21Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:30Z","updated_at":"2027-01-04T18:46:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/pulls/1
  response:
    body:
      string: '{"id":32,"url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"3869d36c36e27b75d9620d545428e532b92a4d07","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:30Z","updated_at":"2027-01-04T18:46:31Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/commits/30be698311f5bf1413f0e832bd1912ad773c8a2a/status?page=1&limit=50
  response:
    body:
      string: '{"state":"","sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","total_count":0,"statuses":null,"repository":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]},"commit_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/commits/30be698311f5bf1413f0e832bd1912ad773c8a2a","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/commits/30be698311f5bf1413f0e832bd1912ad773c8a2a/status"}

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
    body: '{"Do":"merge","head_commit_id":"30be698311f5bf1413f0e832bd1912ad773c8a2a"}'
    headers:
      content-length:
      - '74'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/pulls/1/merge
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
    uri: http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/pulls/1
  response:
    body:
      string: '{"id":32,"url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1","diff_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.diff","patch_url":"http://127.0.0.1:46419/alice/t5dd096c-3/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:33Z","merge_commit_sha":"a67853b0036cb0228f2c285b43f7b127020d927a","merged_by":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@noreply.localhost","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"a67853b0036cb0228f2c285b43f7b127020d927a","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"30be698311f5bf1413f0e832bd1912ad773c8a2a","repo_id":22,"repo":{"id":22,"owner":{"id":2,"login":"alice","login_name":"","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"name":"t5dd096c-3","full_name":"alice/t5dd096c-3","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":29,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3/languages","html_url":"http://127.0.0.1:46419/alice/t5dd096c-3","url":"http://127.0.0.1:46419/api/v1/repos/alice/t5dd096c-3","link":"","ssh_url":"root@localhost:alice/t5dd096c-3.git","clone_url":"http://127.0.0.1:46419/alice/t5dd096c-3.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:20Z","updated_at":"2027-01-04T18:46:31Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"3869d36c36e27b75d9620d545428e532b92a4d07","due_date":null,"created_at":"2027-01-04T18:46:30Z","updated_at":"2027-01-04T18:46:33Z","closed_at":"2027-01-04T18:46:33Z","pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"message":"Change","files":[{"operation":"create","path":"c","content":"Mw=="}],"branch":"main","new_branch":"dropped"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents
  response:
    body:
      string: '{"files":[{"name":"c","path":"c","sha":"e440e5c842586965a7fb77deda2eca68612b1f53","last_commit_sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","last_committer_date":"2027-01-04T18:46:33Z","last_author_date":"2027-01-04T18:46:33Z","type":"file","size":1,"encoding":"base64","content":"Mw==","target":null,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/c?ref=dropped","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/dropped/c","git_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/e440e5c842586965a7fb77deda2eca68612b1f53","download_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/raw/branch/dropped/c","submodule_git_url":null,"_links":{"self":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/contents/c?ref=dropped","git":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/blobs/e440e5c842586965a7fb77deda2eca68612b1f53","html":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/src/branch/dropped/c"}}],"commit":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/commits/72ae1ab6e06b95f934917b21309020b215aa4bc9","sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","created":"0001-01-01T00:00:00Z","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/commit/72ae1ab6e06b95f934917b21309020b215aa4bc9","author":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:33Z"},"committer":{"name":"Alice
        Example","email":"alice@example.com","date":"2027-01-04T18:46:33Z"},"parents":[{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/commits/b54ce3a1d5940bc0eda435cfd341dd432dfc0273","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","created":"0001-01-01T00:00:00Z"}],"message":"Change\n","tree":{"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/git/trees/982f60fbdd39f76a126e182c171b54934ab1d2d4","sha":"982f60fbdd39f76a126e182c171b54934ab1d2d4","created":"0001-01-01T00:00:00Z"}},"verification":{"verified":false,"reason":"gpg.error.not_signed_commit","signature":"","signer":null,"payload":""}}

        '
    headers:
      content-length:
      - '2039'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: '{"head":"dropped","base":"main","title":"Change","body":""}'
    headers:
      content-length:
      - '59'
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls
  response:
    body:
      string: '{"id":33,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"dropped","ref":"dropped","sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:25Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","due_date":null,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:36Z","closed_at":null,"pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls/2
  response:
    body:
      string: '{"id":33,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"open","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"dropped","ref":"dropped","sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":1,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","due_date":null,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:36Z","closed_at":null,"pin_order":0}

        '
    headers:
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"state":"closed"}'
    headers:
      content-length:
      - '18'
      content-type:
      - application/json
    method: PATCH
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls/2
  response:
    body:
      string: '{"id":33,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":[],"requested_reviewers":[],"requested_reviewers_teams":[],"state":"closed","draft":false,"is_locked":false,"comments":0,"additions":1,"deletions":0,"changed_files":1,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"dropped","ref":"dropped","sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","due_date":null,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","pin_order":0}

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
    uri: http://127.0.0.1:46419/api/v1/repos/issues/search?state=closed&type=pulls&since=2020-01-01T00%3A00%3A00Z&owner=t5dd096c&page=1&limit=50
  response:
    body:
      string: '[{"id":34,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/2","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0},{"id":32,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:29Z","closed_at":"2027-01-04T18:46:28Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:28Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1"},"repository":{"id":21,"name":"t5dd096c-2","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-2"},"pin_order":0},{"id":31,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:25Z","closed_at":"2027-01-04T18:46:24Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:24Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/issues/search?state=closed&type=pulls&since=2027-01-04T00%3A00%3A00Z&owner=t5dd096c&page=1&limit=50
  response:
    body:
      string: '[{"id":34,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/2","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0},{"id":32,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:29Z","closed_at":"2027-01-04T18:46:28Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:28Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1"},"repository":{"id":21,"name":"t5dd096c-2","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-2"},"pin_order":0},{"id":31,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:25Z","closed_at":"2027-01-04T18:46:24Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:24Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/issues/search?state=closed&type=pulls&owner=t5dd096c&page=1&limit=50
  response:
    body:
      string: '[{"id":34,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/2","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0},{"id":32,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:29Z","closed_at":"2027-01-04T18:46:28Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:28Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1"},"repository":{"id":21,"name":"t5dd096c-2","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-2"},"pin_order":0},{"id":31,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:25Z","closed_at":"2027-01-04T18:46:24Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:24Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/issues/search?state=closed&type=pulls&owner=t5dd096c&page=1&limit=50
  response:
    body:
      string: '[{"id":34,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/2","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","due_date":null,"time_estimate":0,"pull_request":{"merged":false,"merged_at":null,"draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0},{"id":32,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-2/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:26Z","updated_at":"2027-01-04T18:46:29Z","closed_at":"2027-01-04T18:46:28Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:28Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-2/pulls/1"},"repository":{"id":21,"name":"t5dd096c-2","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-2"},"pin_order":0},{"id":31,"url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/issues/1","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"original_author":"","original_author_id":0,"title":"Change","body":"","ref":"","assets":[],"labels":[],"milestone":null,"assignee":null,"assignees":null,"state":"closed","is_locked":false,"comments":0,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:25Z","closed_at":"2027-01-04T18:46:24Z","due_date":null,"time_estimate":0,"pull_request":{"merged":true,"merged_at":"2027-01-04T18:46:24Z","draft":false,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1"},"repository":{"id":20,"name":"t5dd096c-1","owner":"t5dd096c","full_name":"t5dd096c/t5dd096c-1"},"pin_order":0}]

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
    uri: http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/pulls?state=closed&sort=recentupdate&page=1&limit=50
  response:
    body:
      string: '[{"id":33,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","number":2,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/2.patch","mergeable":true,"merged":false,"merged_at":null,"merge_commit_sha":null,"merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"dropped","ref":"dropped","sha":"72ae1ab6e06b95f934917b21309020b215aa4bc9","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","due_date":null,"created_at":"2027-01-04T18:46:35Z","updated_at":"2027-01-04T18:46:37Z","closed_at":"2027-01-04T18:46:37Z","pin_order":0},{"id":30,"url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","number":1,"user":{"id":2,"login":"alice","login_name":"alice","source_id":0,"full_name":"Alice
        Example","email":"alice@example.com","avatar_url":"http://127.0.0.1:46419/avatars/c160f8cc69a4f0bf2b0362752353d060","html_url":"http://127.0.0.1:46419/alice","language":"","is_admin":false,"last_login":"1970-01-01T00:00:00Z","created":"2027-01-04T18:44:48Z","restricted":false,"active":true,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"alice"},"title":"Change","body":"","labels":[],"milestone":null,"assignee":null,"assignees":null,"requested_reviewers":null,"requested_reviewers_teams":null,"state":"closed","draft":false,"is_locked":false,"comments":0,"html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1","diff_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.diff","patch_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1/pulls/1.patch","mergeable":true,"merged":true,"merged_at":"2027-01-04T18:46:24Z","merge_commit_sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","merged_by":null,"allow_maintainer_edit":false,"base":{"label":"main","ref":"main","sha":"b54ce3a1d5940bc0eda435cfd341dd432dfc0273","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"head":{"label":"feature","ref":"feature","sha":"a5b2f13ca901c5cc7c719a990421b491ef24639b","repo_id":20,"repo":{"id":20,"owner":{"id":5,"login":"t5dd096c","login_name":"","source_id":0,"full_name":"","email":"","avatar_url":"http://127.0.0.1:46419/avatars/e08fd062de3e5366b4f9075363c6d51b","html_url":"http://127.0.0.1:46419/t5dd096c","language":"","is_admin":false,"last_login":"0001-01-01T00:00:00Z","created":"2027-01-04T18:46:19Z","restricted":false,"active":false,"prohibit_login":false,"location":"","website":"","description":"","visibility":"public","followers_count":0,"following_count":0,"starred_repos_count":0,"username":"t5dd096c"},"name":"t5dd096c-1","full_name":"t5dd096c/t5dd096c-1","description":"","empty":false,"private":true,"fork":false,"template":false,"mirror":false,"size":30,"language":"","languages_url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1/languages","html_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1","url":"http://127.0.0.1:46419/api/v1/repos/t5dd096c/t5dd096c-1","link":"","ssh_url":"root@localhost:t5dd096c/t5dd096c-1.git","clone_url":"http://127.0.0.1:46419/t5dd096c/t5dd096c-1.git","original_url":"","website":"","stars_count":0,"forks_count":0,"watchers_count":1,"open_issues_count":0,"open_pr_counter":0,"release_counter":0,"default_branch":"main","archived":false,"created_at":"2027-01-04T18:46:19Z","updated_at":"2027-01-04T18:46:37Z","archived_at":"1970-01-01T00:00:00Z","permissions":{"admin":true,"push":true,"pull":true},"has_code":true,"has_issues":true,"internal_tracker":{"enable_time_tracker":true,"allow_only_contributors_to_track_time":true,"enable_issue_dependencies":true},"has_wiki":true,"has_pull_requests":true,"has_projects":true,"projects_mode":"all","has_releases":true,"has_packages":true,"has_actions":true,"ignore_whitespace_conflicts":false,"allow_merge_commits":true,"allow_rebase":true,"allow_rebase_explicit":true,"allow_squash_merge":true,"allow_fast_forward_only_merge":true,"allow_rebase_update":true,"allow_manual_merge":false,"autodetect_manual_merge":false,"default_delete_branch_after_merge":false,"default_merge_style":"merge","default_allow_maintainer_edit":false,"avatar_url":"","internal":false,"mirror_interval":"","object_format_name":"sha1","mirror_updated":"0001-01-01T00:00:00Z","topics":[],"licenses":[]}},"merge_base":"cd0406211a697a7957e601309444f36d92eaa9c3","due_date":null,"created_at":"2027-01-04T18:46:22Z","updated_at":"2027-01-04T18:46:25Z","closed_at":"2027-01-04T18:46:24Z","pin_order":0}]

        '
    headers:
      content-type:
      - application/json;charset=utf-8
      x-total-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/repos/issues/search?state=open&type=issues&owner=t5dd096cx&page=1&limit=23
  response:
    body:
      string: '{"message":"user does not exist [uid: 0, name: t5dd096cx]","url":"http://127.0.0.1:46419/api/swagger"}

        '
    headers:
      content-length:
      - '103'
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
    uri: http://127.0.0.1:46419/api/v1/repos/search?q=t5dd096cx%2F&page=1&limit=50
  response:
    body:
      string: '{"ok":true,"data":[]}

        '
    headers:
      content-length:
      - '22'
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
    uri: http://127.0.0.1:46419/api/v1/orgs/t5dd096cx
  response:
    body:
      string: '{"errors":["user redirect does not exist [name: t5dd096cx]"],"message":"GetOrgByName","url":"http://127.0.0.1:46419/api/swagger"}

        '
    headers:
      content-length:
      - '130'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:46419/api/v1/users/t5dd096cx
  response:
    body:
      string: '{"message":"user redirect does not exist [name: t5dd096cx]","url":"http://127.0.0.1:46419/api/swagger"}

        '
    headers:
      content-length:
      - '104'
      content-type:
      - application/json;charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
